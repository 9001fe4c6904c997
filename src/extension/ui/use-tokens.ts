import type { EncodingName } from '../../tokens/encodings.ts';
import { offscreen } from '../offscreen/client.ts';
import { type Async, useAsync } from './use-async.ts';

/** The tokens in each text, counted again when `source` changes. */
export function useTokens(
  texts: string[] | undefined,
  tokenizer: EncodingName | undefined,
  source: unknown,
): Async<number[]> {
  // Counting no texts yet loads the vocabulary while the page is still being converted.
  const counts = useAsync(() => tokenizer && offscreen.count({ texts: texts ?? [], tokenizer }), [source, tokenizer]);
  // While as many texts are being counted again, the old figures are less of a distraction than a blank.
  return counts.value?.length === texts?.length ? counts : { ...counts, value: undefined };
}
