/// <reference lib="dom" preserve="true" />
export { type Captured, type CaptureOptions, capture, type Limits, type Progress } from './capture/index.ts';
export { analyze, convert, elementsOf, type Options, type Result, render, textOf } from './convert.ts';
export { readCode, readTable } from './convert-parts.ts';
export { LimitError } from './document/limits.ts';
export { type Mode, type OutputOptions, type OutputSettings, resolveOutput } from './document/options.ts';
export { headerPaths } from './document/serialize/index.ts';
export { toMarkdown } from './document/to-markdown.ts';
export type { FeedDocument, Grid, GridCell, GridRow, Metadata } from './document/tree.ts';
export type { Region } from './page/ledger.ts';
export type { Warning } from './page/warnings.ts';
export { type Fitted, fitBudget, type Omission } from './rag/budget.ts';
export { checkChunks, checkMarkdown, type Fault } from './rag/check.ts';
export { type Chunk, type ChunkOptions, type ChunkType, chunk, toJsonl } from './rag/chunk/index.ts';
export { type BatchOptions, chunkBatch, type Repeat } from './rag/duplicates/index.ts';
export { outline, type Section, withoutSections } from './rag/outline.ts';
export {
  type FileDocument,
  type FileSource,
  type FileWarning,
  type Host,
  type Kind,
  type PageRemoval,
  ReadError,
  type ReadOptions,
  readFile,
} from './readers/index.ts';
export {
  type Fallback,
  type Removal,
  readText,
  readTextWithModel,
  type TextDocument,
  type TextOptions,
} from './text/index.ts';
export { type ChatModelOptions, chatModel, type Model } from './text/model/client.ts';
export { type CountTokens, loadCounter } from './tokens/counter.ts';
export type { EncodingName } from './tokens/encodings.ts';
