// The work on one document, in two steps, so that the batch can look for repeats between them.
import { deserialize } from 'node:v8';
import { paragraph, text } from '../document/build.ts';
import { cleanMetadata } from '../document/clean.ts';
import { serialize } from '../document/serialize/index.ts';
import { fitBudget } from '../rag/budget.ts';
import { checkChunks, checkMarkdown, type Fault } from '../rag/check.ts';
import { type Chunk, chunk, DEFAULT_CHUNK_TOKENS } from '../rag/chunk/index.ts';
import type { BatchPage } from '../rag/duplicates/batch.ts';
import type { Fingerprint } from '../rag/duplicates/fingerprint.ts';
import { batchPage, withFingerprint } from '../rag/duplicates/prepare.ts';
import { type FileDocument, ReadError, readFile } from '../readers/index.ts';
import type { ReadRequest } from '../site/read.ts';
import { decode } from '../text/decode.ts';
import { chatModel } from '../text/model/client.ts';
import { loadCounter } from '../tokens/counter.ts';
import type { Settings } from './arguments.ts';
import { createFilters } from './filters/index.ts';
import { nodeHost } from './html.ts';
import { parseChunks } from './input/chunks.ts';
import type { RawDocument } from './input/documents.ts';

export interface Page extends Omit<FileDocument, 'warnings'>, Pick<RawDocument, 'key'> {
  /** The URL, or else the file. */
  source: string;
  warnings: { code: string; message: string; values: string[] }[];
  /** Faults of the input itself, which reading it has mended. */
  faults: Fault[];
  /** Present if it is compared with the other pages. */
  batch?: Pick<BatchPage, 'site' | 'fingerprint'> | undefined;
}

export type Read = Page | { leftOut: string } | { faults: Fault[] } | { locked: string };

export interface Written {
  /** Empty for JSONL, which is written from the chunks. */
  text: string;
  chunks: Chunk[];
  /** The same chunks, if they are compared with those of the other pages. */
  compared?: [Chunk, Fingerprint][];
  faults: Fault[];
}

export type Tasks = ReturnType<typeof createTasks>;

const PARTIAL = 'The crawl holds only a part of this page.';

export function createTasks(settings: Settings) {
  const { format, output, maxTokens, chunking, check, dropSimilar } = settings;
  const { maxTokens: chunkTokens = DEFAULT_CHUNK_TOKENS } = chunking;
  const filters = createFilters(settings.filters);
  const model = settings.model && chatModel(settings.model);
  const reading = { ...output, ...settings.reading, model };
  const counter = () => loadCounter(settings.tokenizer);

  async function read(raw: RawDocument & { password?: string }): Promise<Read> {
    const file = { url: settings.url, encoding: settings.encoding, ...raw.file };
    const source = () => decode(file.bytes, file).text;
    if (/\.jsonl$/i.test(file.name ?? '')) {
      if (!check) throw new Error('A JSONL file can only be checked: add --check.');
      return { faults: checkChunks(parseChunks(source()), chunkTokens, await counter()) };
    }
    const blocked = filters.byUrl(file.url ?? '');
    if (blocked) return { leftOut: blocked };

    let document: FileDocument;
    try {
      const password = raw.password ?? settings.reading.password;
      document = raw.isRead ? deserialize(file.bytes) : await readFile(file, nodeHost, { ...reading, password });
    } catch (error) {
      if (error instanceof ReadError && error.code.endsWith('-password')) return { locked: error.message };
      throw error;
    }
    if (document.tree.children.length === 0) {
      if (raw.isCrawled) return { leftOut: 'no text' };
      throw new Error('There is no text in it.');
    }
    const leftOut = filters.byUrl(document.metadata.url) ?? filters.byContent(document);
    if (leftOut) return { leftOut };

    const metadata = cleanMetadata(document.metadata);
    const faults = check && document.kind === 'markdown' ? checkMarkdown(source()) : [];
    const page: Page = { ...document, metadata, source: metadata.url || raw.name, key: raw.key, faults };
    if (document.encodingUnsure) {
      const values = [document.encoding ?? ''];
      const message = `Some characters may be wrong: it was read as ${values}, which is a guess or does not fit every byte. Choose with --encoding.`;
      page.warnings.push({ code: 'encoding', message, values });
    }
    for (const { first, last, reason } of document.fallbacks ?? []) {
      const message = `Lines ${first} to ${last} were read by rules, not by the model: ${reason}.`;
      page.warnings.push({ code: 'model-fallback', message, values: [`${first}`, `${last}`, reason] });
    }
    if (raw.isPartial) {
      page.tree.children.push(paragraph([text(`(${PARTIAL})`)]));
      page.warnings.push({ code: 'partial-record', message: PARTIAL, values: [] });
    }
    if (settings.keepDuplicates || !(dropSimilar || format === 'jsonl' || raw.isCrawled)) return page;
    const { site, fingerprint } = batchPage(page, raw.name, dropSimilar);
    return { ...page, batch: { site, fingerprint } };
  }

  async function write({ source, key, tree, metadata, removed, warnings }: Page): Promise<Written> {
    const fitted =
      maxTokens === undefined ? undefined : fitBudget({ tree, metadata }, output, maxTokens, await counter());
    if (fitted?.markdown === '') throw new Error(`--max-tokens ${maxTokens} leaves no room even for the title.`);
    const document = { tree: fitted?.tree ?? tree, metadata };
    const markdown = format === 'jsonl' && !check ? '' : serialize(document, output);
    if (format === 'markdown' && !check) return { text: markdown, chunks: [], faults: [] };

    const count = await counter();
    const chunks =
      format === 'json' && !check ? [] : chunk(document, { ...chunking, count, output, file: source, fileKey: key });
    const faults = check ? [...checkMarkdown(markdown), ...checkChunks(chunks, chunkTokens, count)] : [];
    if (format === 'jsonl')
      return { text: '', chunks, ...(dropSimilar && { compared: chunks.map(withFingerprint) }), faults };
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

  async function readFetched({ request, countsTokens }: { request: ReadRequest; countsTokens: boolean }) {
    const site = await import('../site/read.ts');
    const tokenizer = countsTokens ? settings.tokenizer : undefined;
    return site.readFetched(request, nodeHost, { options: reading, tokenizer, encoding: settings.encoding });
  }

  return { read, write, readFetched };
}
