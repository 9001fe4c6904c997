import { decode, detectEncoding } from './decode.ts';
import { detectLanguage } from './language.ts';
import { checkLines, checkSize } from './limits.ts';
import { looksLikeMarkdown, readMarkdown } from './markdown/index.ts';
import { readPlain } from './plain.ts';
import type { Removal, TextDocument } from './removal.ts';

export type { Removal, TextDocument };

export interface TextOptions {
  /** The file's name. It is read as Markdown if this ends in `.md`, or if the text has Markdown's headings. */
  name?: string | undefined;
  url?: string | undefined;
  /** A label such as `gbk`, in place of detection. */
  encoding?: string | undefined;
}

/** A terminal's colour codes, byte order marks, and control characters that are not a kind of space. */
const NOT_TEXT = /\p{Cc}(?<!\s)\[[\d;]{0,20}[mK]|\ufeff|(?![\s\x85])\p{Cc}/gu;

export const MARKDOWN_NAME = /\.(?:md|markdown|mdown|mkd|mdx)$/i;

/** Reads a plain text or Markdown file into the document tree, and lists what it took out. */
export function readText(
  input: Uint8Array | string,
  { name = '', url = '', encoding }: TextOptions = {},
): TextDocument {
  checkSize(input.length);
  const readAs = typeof input === 'string' ? undefined : (encoding ?? detectEncoding(input));
  const decoded = typeof input === 'string' ? input : decode(input, readAs);
  const text = decoded.replace(NOT_TEXT, '').replace(/\r{1,2}\n|\r/g, '\n');
  checkLines(text);
  const isMarkdown = MARKDOWN_NAME.test(name) || looksLikeMarkdown(text);
  const { tree, metadata, removed } = isMarkdown ? readMarkdown(text, url) : readPlain(text, url);
  const language = metadata.language ?? detectLanguage(tree);
  return {
    tree,
    metadata: { ...metadata, ...(language && { language }) },
    removed: removed.sort((a, b) => a.line - b.line),
    ...(readAs && { encoding: readAs }),
  };
}
