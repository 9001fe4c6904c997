// The work on one document, in two steps, so that the batch can look for repeats between them.
import { serialize } from '../document/serialize/index.ts';
import { fitBudget } from '../rag/budget.ts';
import { checkChunks, checkMarkdown, type Fault } from '../rag/check.ts';
import { type Chunk, chunk, DEFAULT_CHUNK_TOKENS } from '../rag/chunk/index.ts';
import type { BatchPage } from '../rag/duplicates/batch.ts';
import type { Fingerprint } from '../rag/duplicates/fingerprint.ts';
import { batchPage, withFingerprint } from '../rag/duplicates/prepare.ts';
import { decode } from '../text/decode.ts';
import { loadCounter } from '../tokens/counter.ts';
import type { Settings } from './arguments.ts';
import { createFilters } from './filters/index.ts';
import { parseChunks } from './input/chunks.ts';
import type { RawDocument } from './input/documents.ts';
import { type Converted, readDocument } from './read.ts';

export interface Page extends Converted, BatchPage {
  /** Faults of the input itself, which reading it has mended. */
  faults: Fault[];
}

export interface Written {
  /** Empty for JSONL, which is written from the chunks that are not duplicates. */
  text: string;
  chunks: Chunk[];
  compared?: [Chunk, Fingerprint][];
  faults: Fault[];
}

export type Tasks = ReturnType<typeof createTasks>;

export function createTasks(settings: Settings) {
  const { format, output, maxTokens, chunkTokens = DEFAULT_CHUNK_TOKENS, overlap, check } = settings;
  const filters = createFilters(settings.filters);
  const counter = () => loadCounter(settings.tokenizer);

  async function read(raw: RawDocument): Promise<Page | { leftOut: string } | { faults: Fault[] }> {
    const text = () => decode(raw.bytes, settings.encoding);
    if (check && raw.kind === 'chunks')
      return { faults: checkChunks(parseChunks(text()), chunkTokens, await counter()) };
    const blocked = filters.byUrl(raw.url ?? '');
    if (blocked) return { leftOut: blocked };

    const document = readDocument(raw, settings);
    if (document.tree.children.length === 0) {
      if (raw.crawled) return { leftOut: 'no text' };
      throw new Error('There is no text in it.');
    }
    const leftOut = filters.byUrl(document.metadata.url) ?? filters.byContent(document);
    if (leftOut) return { leftOut };
    const faults = check && raw.kind === 'markdown' ? checkMarkdown(text()) : [];
    return { ...document, ...batchPage(document, raw.name, settings.dropSimilar), faults };
  }

  async function write({ source, metadata, removed, warnings, ...page }: Page): Promise<Written> {
    const fitted =
      maxTokens === undefined ? undefined : fitBudget({ ...page, metadata }, output, maxTokens, await counter());
    if (fitted?.markdown === '') throw new Error(`--max-tokens ${maxTokens} leaves no room even for the title.`);
    const document = { tree: fitted?.tree ?? page.tree, metadata };
    const markdown = serialize(document, output);
    if (format === 'markdown' && !check) return { text: markdown, chunks: [], faults: [] };

    const count = await counter();
    const chunks =
      format === 'json' && !check
        ? []
        : chunk(document, { count, maxTokens: chunkTokens, overlap, output, file: source });
    const faults = check ? [...checkMarkdown(markdown), ...checkChunks(chunks, chunkTokens, count)] : [];
    if (format === 'jsonl')
      return { text: '', chunks, ...(settings.dropSimilar && { compared: chunks.map(withFingerprint) }), faults };
    const json = () => ({
      source,
      metadata,
      markdown,
      tokens: count(markdown),
      removed,
      warnings,
      omitted: fitted?.omitted ?? [],
    });
    return { text: format === 'json' ? `${JSON.stringify(json())}\n` : markdown, chunks: [], faults };
  }

  return { read, write };
}
