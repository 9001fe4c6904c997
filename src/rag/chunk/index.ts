import type { RootContent } from 'mdast';
import { cleanMetadata } from '../../document/clean.ts';
import { compress } from '../../document/compress/index.ts';
import { type OutputOptions, resolveOutput } from '../../document/options.ts';
import { serializeBlocks } from '../../document/serialize/index.ts';
import type { FeedDocument } from '../../document/tree.ts';
import { withoutAnchor } from '../../document/url.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { CountTokens } from '../../tokens/counter.ts';
import { hash } from '../hash.ts';
import { longestFit } from '../split/longest-fit.ts';
import { body, type Draft, lineSteps, pathLine } from './draft.ts';
import { liftFootnotes } from './footnotes.ts';
import { tail } from './overlap.ts';
import { pack } from './pack.ts';
import { pagesOf } from './pages.ts';
import { partsOf } from './parts.ts';

export interface ChunkOptions {
  count: CountTokens;
  /** The limit for a chunk as written; 512 unless set. */
  maxTokens?: number | undefined;
  /** Tokens of prose to repeat between chunks of one section; at most half the limit. */
  overlap?: number | undefined;
  /** Every heading down to this level starts a chunk, however short, and deeper sections are packed together. */
  level?: number | undefined;
  output?: OutputOptions | undefined;
  /** What to cite when the document has no URL, such as its file's path. */
  file?: string | undefined;
  /** What the ids follow in place of `file`, which may be spelled in many ways. */
  fileKey?: string | undefined;
}

export type ChunkType = 'text' | 'list' | 'code' | 'table' | 'formula' | 'mixed';

export interface Chunk {
  /** Follows the source and the text, not the position. */
  id: string;
  text: string;
  metadata: {
    source: string;
    title: string;
    title_path: string[];
    chunk_type: ChunkType;
    index: number;
    tokens: number;
    /** SHA-256 of `text`. */
    hash: string;
    /** In a PDF: where the text starts and ends, counted from 1. */
    page?: number;
    last_page?: number;
    language?: string;
    date?: string;
    author?: string;
    /** Over the limit, because it holds something that is never split. */
    oversize?: true;
  };
}

export const DEFAULT_CHUNK_TOKENS = 512;
const MIN_CHUNK_TOKENS = 16;

const TYPES: Partial<Record<RootContent['type'], ChunkType>> = {
  list: 'list',
  code: 'code',
  table: 'table',
  grid: 'table',
  math: 'formula',
};

export function checkChunkSize(maxTokens = DEFAULT_CHUNK_TOKENS, overlap = 0): void {
  if (!Number.isInteger(maxTokens) || maxTokens < MIN_CHUNK_TOKENS) {
    throw new RangeError(`The chunk size is ${maxTokens}; it must be a whole number from ${MIN_CHUNK_TOKENS}.`);
  }
  if (!(overlap >= 0 && overlap <= maxTokens / 2)) {
    throw new RangeError(`The overlap is ${overlap}; it must be from 0 to half the chunk size, ${maxTokens >> 1}.`);
  }
}

/** Splits a document along its headings into chunks that each make sense, and parse, alone. */
export function chunk(document: FeedDocument, options: ChunkOptions): Chunk[] {
  const { count, maxTokens = DEFAULT_CHUNK_TOKENS, overlap = 0, level, file = '', fileKey = file } = options;
  checkChunkSize(maxTokens, overlap);
  if (level !== undefined && !(level >= 1 && level <= 6))
    throw new RangeError(`The level is ${level}; it must be from 1 to 6.`);
  const settings = resolveOutput(options.output);
  const { title, url, language, date, author } = cleanMetadata(document.metadata);

  const shorten = (text: string, tokens: number) => shortened(text, (short) => count(short) <= tokens);
  const shortTitle = shorten(title, maxTokens / 4);
  const { tree, citedBy } = liftFootnotes(
    compress(document, settings),
    (note) => count(serializeBlocks([note], settings)) <= maxTokens / 2,
  );
  const write = (draft: Draft) => {
    const blocks = [...pathLine(draft, shortTitle), ...body(draft)];
    return serializeBlocks([...blocks, ...citedBy(blocks)], settings);
  };
  const carried = (blocks: RootContent[]) => count(serializeBlocks(blocks, settings)) <= overlap;
  // Half of what the path may still take, so that any depth of headings leaves room for text.
  const parts = partsOf(tree, (heading, above) =>
    shorten(heading, (maxTokens * 0.75 - count([shortTitle, ...above].join(' > '))) / 2),
  );
  const drafts = pack(parts, {
    maxTokens,
    level,
    measure: (draft) => count(write(draft)),
    carry: (blocks) => (overlap > 0 ? tail(blocks, carried) : []),
  });

  const address = withoutAnchor(url);
  const occurrences = new Map<string, number>();
  return drafts.map((draft, index) => {
    const text = write(draft);
    const [digest, tokens] = [hash(text), count(text)];
    const occurrence = occurrences.get(digest) ?? 0;
    occurrences.set(digest, occurrence + 1);
    const pages = pagesOf(draft);
    const section = draft[0]?.path.findLast(({ heading }) => heading.data?.anchor)?.heading;
    const anchor = pages ? `page=${pages[0]}` : section?.data?.anchor;
    const titles = lineSteps(draft).map((step) => step.title);
    return {
      id: hash(`${address || fileKey}\n${digest}\n${occurrence}`).slice(0, 32),
      text,
      metadata: {
        source: address && anchor && !address.includes('#') ? `${address}#${anchor}` : address || file,
        title,
        title_path: shortTitle && shortTitle !== titles[0] ? [shortTitle, ...titles] : titles,
        chunk_type: typeOf(draft),
        index,
        tokens,
        hash: digest,
        ...(pages && { page: pages[0], last_page: pages[1] }),
        ...(language && { language }),
        ...(date && { date }),
        ...(author && { author }),
        ...(tokens > maxTokens && { oversize: true as const }),
      },
    };
  });
}

export function toJsonl(chunks: Chunk[]): string {
  // Some readers also end a line at these three.
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return chunks.map((line) => `${JSON.stringify(line).replace(/[\x85\u2028\u2029]/g, escaped)}\n`).join('');
}

function shortened(text: string, fits: (text: string) => boolean): string {
  if (fits(text)) return text;
  const length = longestFit(text.length, (tried) => fits(excerpt(text, tried)));
  return excerpt(text, length);
}

function typeOf(draft: Draft): ChunkType {
  const types = new Set(draft.flatMap(({ blocks }) => blocks.map(({ type }) => TYPES[type] ?? 'text')));
  if (types.has('text')) types.delete('list');
  const [type = 'text'] = types;
  return types.size > 1 ? 'mixed' : type;
}
