// The one table of readers. Each loads when its kind of file first turns up.
import { type Kind, kindOf } from './kinds.ts';
import type { FileSource, Host, Reader, Reading, ReadOptions } from './reader.ts';

export { declaredKind, EXTENSIONS, type Kind, kindOf } from './kinds.ts';
export type { FileSource, Host, Reading, ReadOptions } from './reader.ts';
export { type FileWarning, type PageRemoval, ReadError } from './report.ts';

const READERS: Record<Kind, () => Promise<Reader>> = {
  html: async () => (await import('./html.ts')).readHtml,
  text: async () => (await import('./text.ts')).readPlainText,
  markdown: async () => (await import('./text.ts')).readMarkdown,
  mhtml: async () => (await import('./mhtml.ts')).readMhtml,
  subtitles: async () => (await import('./subtitles/index.ts')).readSubtitles,
  pdf: async () => (await import('./pdf/index.ts')).readPdf,
  epub: async () => (await import('./epub.ts')).readEpub,
  docx: async () => (await import('./docx/index.ts')).readDocx,
};

export interface FileDocument extends Reading {
  kind: Kind;
}

/** Reads any kind of file into the document tree, compressed for the options. */
export async function readFile(file: FileSource, host: Host, options: ReadOptions = {}): Promise<FileDocument> {
  const kind = kindOf(file);
  const read = await READERS[kind]();
  return { ...(await read(file, host, options)), kind };
}
