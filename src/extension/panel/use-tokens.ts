import type { EncodingName } from '../../tokens/encodings.ts';
import { offscreen } from '../messages.ts';
import { useAsync } from '../ui/use-async.ts';

/** The tokens in each text, counted again when `source` changes; empty until the first counts arrive. */
export function useTokens(texts: string[] | undefined, tokenizer: EncodingName, source: unknown): number[] {
  const { value = [], pending } = useAsync(() => texts && offscreen.count({ texts, tokenizer }), [source, tokenizer]);
  // While as many texts are being counted again, the old figures are less of a distraction than a blank.
  return pending && value.length !== texts?.length ? [] : value;
}
