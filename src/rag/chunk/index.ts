import type { RootContent } from 'mdast';
import { compress } from '../../document/compress/index.ts';
import { type OutputOptions, resolveOutput } from '../../document/options.ts';
import { serializeBlocks } from '../../document/serialize/index.ts';
import type { FeedDocument } from '../../document/tree.ts';
import { cleanUrl, withoutAnchor } from '../../document/url.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { CountTokens } from '../../tokens/counter.ts';
import { hash } from '../hash.ts';
import { longestFit } from '../split/longest-fit.ts';
import { body, type Draft, lineSteps, pathLine } from './draft.ts';
import { tail } from './overlap.ts';
import { pack } from './pack.ts';
import { partsOf } from './parts.ts';

export interface ChunkOptions {
  count: CountTokens;
  /** The limit for a chunk as written; 512 unless set. */
  maxTokens?: number | undefined;
  /** Tokens of prose to repeat between chunks of one section; at most half the limit. */
  overlap?: number | undefined;
  output?: OutputOptions | undefined;
  /** What to cite when the document has no URL, such as its file's path. */
  file?: string | undefined;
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
  const { count, maxTokens = DEFAULT_CHUNK_TOKENS, overlap = 0, file = '' } = options;
  checkChunkSize(maxTokens, overlap);
  const settings = resolveOutput(options.output);
  const { title, language, date, author } = document.metadata;
  const url = cleanUrl(document.metadata.url);

  const shorten = (text: string, tokens: number) => shortened(text, (short) => count(short) <= tokens);
  const shortTitle = shorten(title, maxTokens / 4);
  const write = (draft: Draft) => serializeBlocks([...pathLine(draft, shortTitle), ...body(draft)], settings);
  const carried = (blocks: RootContent[]) => count(serializeBlocks(blocks, settings)) <= overlap;
  // Half of what the path may still take, so that any depth of headings leaves room for text.
  const parts = partsOf(compress(document, settings), (heading, above) =>
    shorten(heading, (maxTokens * 0.75 - count([shortTitle, ...above].join(' > '))) / 2),
  );
  const drafts = pack(parts, {
    maxTokens,
    measure: (draft) => count(write(draft)),
    carry: (blocks) => (overlap > 0 ? tail(blocks, carried) : []),
  });

  const page = url ? withoutAnchor(url) : file;
  const occurrences = new Map<string, number>();
  return drafts.map((draft, index) => {
    const text = write(draft);
    const [digest, tokens] = [hash(text), count(text)];
    const occurrence = occurrences.get(digest) ?? 0;
    occurrences.set(digest, occurrence + 1);
    const anchor = draft[0]?.path.findLast(({ heading }) => heading.data?.anchor)?.heading.data?.anchor;
    const titles = lineSteps(draft).map((step) => step.title);
    return {
      id: hash(`${page}\n${digest}\n${occurrence}`).slice(0, 32),
      text,
      metadata: {
        source: url && anchor && !page.includes('#') ? `${page}#${anchor}` : page,
        title,
        title_path: shortTitle && shortTitle !== titles[0] ? [shortTitle, ...titles] : titles,
        chunk_type: typeOf(draft),
        index,
        tokens,
        hash: digest,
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
