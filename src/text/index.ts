import type { RootContent } from 'mdast';
import { cleanMetadata } from '../document/clean.ts';
import { withoutPatterns } from './clean/patterns.ts';
import { type DecodeOptions, decode } from './decode.ts';
import { detectLanguage } from './language.ts';
import { checkLines, checkSize } from './limits.ts';
import { looksLikeMarkdown, readMarkdown } from './markdown/index.ts';
import type { Model } from './model/client.ts';
import { type Fallback, readByModel } from './model/index.ts';
import { type PlainText, preparePlain } from './plain.ts';
import type { Removal, TextDocument } from './removal.ts';

export type { Fallback, Model, Removal, TextDocument };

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
export function readText(input: Uint8Array | string, options: TextOptions = {}): TextDocument {
  const { text, isMarkdown, url, finish } = open(input, options);
  if (isMarkdown) return finish(readMarkdown(text, url));
  const plain = preparePlain(text);
  return finish(documentOf(plain, plain.readByRules(plain.body), url));
}

/** Like `readText`, but a model gives plain text its structure. Markdown has its own, and is not sent. */
export async function readTextWithModel(
  input: Uint8Array | string,
  model: Model,
  options: TextOptions = {},
): Promise<TextDocument & { fallbacks: Fallback[] }> {
  const { text, isMarkdown, url, finish, lineInFile } = open(input, options);
  if (isMarkdown) return { ...finish(readMarkdown(text, url)), fallbacks: [] };
  const plain = preparePlain(text);
  const { blocks, fallbacks } = await readByModel(plain, model);
  return {
    ...finish(documentOf(plain, blocks, url)),
    fallbacks: fallbacks.map(({ first, last, reason }) => ({
      first: lineInFile(first),
      last: lineInFile(last),
      reason,
    })),
  };
}

function documentOf({ title, file }: PlainText, children: RootContent[], url: string): TextDocument {
  return { tree: { type: 'root', children }, metadata: { title, url }, removed: file.removed };
}

/** The text to read, and `finish`, which adds to its document what was learned on the way. */
function open(input: Uint8Array | string, { name = '', url = '', remove = [], ...options }: TextOptions) {
  checkSize(input.length);
  const { text: decoded, ...readAs } = typeof input === 'string' ? { text: input } : decode(input, options);
  const whole = decoded.replace(NOT_TEXT, '').replace(/\r{1,2}\n|\r/g, '\n');
  checkLines(whole);
  const { text, removed: matches, lineInFile } = withoutPatterns(whole, remove);

  function finish({ tree, metadata, removed }: TextDocument): TextDocument {
    const language = metadata.language ?? detectLanguage(tree);
    const placed = removed.map((entry) => ({ ...entry, line: lineInFile(entry.line) }));
    return {
      tree,
      metadata: cleanMetadata({ ...metadata, ...(language && { language }) }),
      removed: [...matches, ...placed].sort((a, b) => a.line - b.line),
      ...readAs,
    };
  }

  return { text, isMarkdown: MARKDOWN_NAME.test(name) || looksLikeMarkdown(text), url, finish, lineInFile };
}
