import { convert } from '../convert.ts';
import { compress } from '../document/compress/index.ts';
import type { FeedDocument } from '../document/tree.ts';
import type { Region } from '../page/ledger.ts';
import type { Warning } from '../page/warnings.ts';
import { decode } from '../text/decode.ts';
import { type Removal, readText } from '../text/index.ts';
import { detectLanguage } from '../text/language.ts';
import type { Settings } from './arguments.ts';
import { parseHtml } from './html.ts';
import type { RawDocument } from './input/documents.ts';

export interface Converted extends FeedDocument {
  removed: (Region | Removal)[];
  warnings: Warning[];
  /** A text file's. */
  encoding?: string;
}

const STARTS_AS_HTML = /^\s*<(?:!|\?xml|[a-z][a-z\d-]*[\s>/])/i;
const SNIFFED_BYTES = 1024;

/** Gives the bytes to the reader that their name, their type or their first characters call for. */
export function readDocument({ bytes, kind, ...known }: RawDocument, settings: Settings): Converted {
  const url = known.url ?? settings.url;
  const encoding = settings.encoding ?? known.charset;
  if (kind === 'chunks') throw new Error('A JSONL file can only be checked: add --check.');
  if (kind === 'html' || (!kind && STARTS_AS_HTML.test(decode(bytes.subarray(0, SNIFFED_BYTES), 'utf-8')))) {
    const scope = settings.wholePage ? 'page' : 'main';
    const { tree, metadata, removed, warnings } = convert(parseHtml(bytes, encoding), {
      ...settings.output,
      scope,
      ...(url && { url }),
    });
    const language = metadata.language ?? detectLanguage(tree);
    return { tree, metadata: { ...metadata, ...(language && { language }) }, removed, warnings };
  }
  const text = readText(bytes, { name: kind === 'markdown' ? '.md' : '', url, encoding });
  return { ...text, tree: compress(text, settings.output), warnings: [] };
}
