import { cleanMetadata } from '../document/clean.ts';
import { withoutPatterns } from './clean/patterns.ts';
import { type DecodeOptions, decode } from './decode.ts';
import { detectLanguage } from './language.ts';
import { checkLines, checkSize } from './limits.ts';
import { looksLikeMarkdown, readMarkdown } from './markdown/index.ts';
import { readPlain } from './plain.ts';
import type { Removal, TextDocument } from './removal.ts';

export type { Removal, TextDocument };

export interface TextOptions extends DecodeOptions {
  /** The file's name. It is read as Markdown if this ends in `.md`, or if the text has Markdown's headings. */
  name?: string | undefined;
  url?: string | undefined;
  /** What these match within a line is taken out, and listed. */
  remove?: RegExp[] | undefined;
}

/** A terminal's colour codes, byte order marks, and control characters that are not a kind of space. */
const NOT_TEXT = /\p{Cc}(?<!\s)\[[\d;]{0,20}[mK]|\ufeff|(?![\s\x85])\p{Cc}/gu;

const MARKDOWN_NAME = /\.(?:md|markdown|mdown|mkd|mdx)$/i;

/** Reads a plain text or Markdown file into the document tree, and lists what it took out. */
export function readText(
  input: Uint8Array | string,
  { name = '', url = '', remove = [], ...options }: TextOptions = {},
): TextDocument {
  checkSize(input.length);
  const { text: decoded, ...readAs } = typeof input === 'string' ? { text: input } : decode(input, options);
  const whole = decoded.replace(NOT_TEXT, '').replace(/\r{1,2}\n|\r/g, '\n');
  checkLines(whole);
  const { text, removed: matches, lineInFile } = withoutPatterns(whole, remove);
  const isMarkdown = MARKDOWN_NAME.test(name) || looksLikeMarkdown(text);
  const { tree, metadata, removed } = isMarkdown ? readMarkdown(text, url) : readPlain(text, url);
  const language = metadata.language ?? detectLanguage(tree);
  return {
    tree,
    metadata: cleanMetadata({ ...metadata, ...(language && { language }) }),
    removed: [...matches, ...removed.map((entry) => ({ ...entry, line: lineInFile(entry.line) }))].sort(
      (a, b) => a.line - b.line,
    ),
    ...readAs,
  };
}
