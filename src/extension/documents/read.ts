// The worker's jobs that read a file: one that was dropped, a text tab, or a PDF tab.
import { LimitError } from '../../document/limits.ts';
import type { OutputOptions } from '../../document/options.ts';
import { checkFileSize } from '../../readers/limits.ts';
import type { ReadOptions } from '../../readers/reader.ts';
import { checkSize } from '../../text/limits.ts';
import type { TreeClip } from '../clip.ts';
import { Failure } from '../failure.ts';
import { jobFiles } from '../storage/job-files.ts';
import { clipFile } from './clip-file.ts';

export async function readDroppedFile({
  jobId,
  index,
  output,
}: {
  jobId: string;
  index: number;
  output: OutputOptions;
}): Promise<TreeClip> {
  const file = await jobFiles(jobId).dropped.get(index);
  checkFileSize(file.size);
  return clipFile({ bytes: new Uint8Array(await file.arrayBuffer()), name: file.name }, output);
}

/**
 * A browser that is not told a file's encoding falls back to Windows-1252, even for UTF-8. That maps each byte to its
 * own character, so the bytes can be had back without fetching the file again.
 */
function windows1252Bytes(text: string): Uint8Array {
  const characters = new TextDecoder('windows-1252').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const bytes = new Map([...characters].map((character, byte) => [character, byte]));
  return Uint8Array.from(text, (character) => bytes.get(character) ?? 0);
}

interface TextTab {
  text: string;
  encoding: string;
  name: string;
  url: string;
  output: OutputOptions;
}

export async function readTextTab({ text, encoding, name, url, output }: TextTab): Promise<TreeClip> {
  checkSize(text.length);
  const source =
    encoding === 'windows-1252'
      ? { bytes: windows1252Bytes(text) }
      : { bytes: new TextEncoder().encode(text), encoding: 'utf-8' };
  const clip = await clipFile({ ...source, name, url, type: 'text/plain' }, output);
  return { ...clip, pageText: new TextDecoder(clip.encoding).decode(source.bytes) };
}

export type PdfChoice = Pick<ReadOptions, 'pages' | 'password'>;

export interface PdfRequest extends PdfChoice {
  /** Names this reading to `progressOfPdf`. */
  id: string;
  tabId: number;
  url: string;
  name: string;
  /** The file, if the page could fetch it. */
  base64: string | null;
  output: OutputOptions;
}

const readings = new Map<string, { tabId: number; stop: AbortController; done: number; total?: number }>();

/** The click gave access to the address, so the browser sends its cookies. */
async function download(url: string, signal: AbortSignal): Promise<Uint8Array> {
  const refuse = (detail: string) => new Failure(signal.aborted ? 'cancelled' : 'pdfNotFetched', detail);
  try {
    const response = await fetch(url, { credentials: 'include', cache: 'force-cache', signal });
    if (!response.ok) throw refuse(`HTTP ${response.status}`);
    // What a site sends once a session has run out.
    if (response.headers.get('content-type')?.includes('html')) throw refuse('');
    checkFileSize(Number(response.headers.get('content-length')));
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw error instanceof Failure || error instanceof LimitError ? error : refuse('');
  }
}

function fromBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export async function readPdf({
  id,
  tabId,
  url,
  name,
  base64,
  output,
  pages,
  password,
}: PdfRequest): Promise<TreeClip> {
  const reading = { tabId, stop: new AbortController(), done: 0 };
  const { signal } = reading.stop;
  readings.set(id, reading);
  try {
    const bytes = base64 === null ? await download(url, signal) : fromBase64(base64);
    const onProgress = (done: number, total: number) => void Object.assign(reading, { done, total });
    const clip = await clipFile(
      { bytes, name, url, type: 'application/pdf' },
      { ...output, pages, password, signal, onProgress },
    );
    if (reading.done === 0) throw new Failure(signal.aborted ? 'cancelled' : 'empty');
    return clip;
  } finally {
    readings.delete(id);
  }
}

export function progressOfPdf(id: string) {
  const { done = 0, total } = readings.get(id) ?? {};
  return total === undefined ? undefined : { unit: 'pages' as const, done, total };
}

export function stopPdf(tabId: number): void {
  for (const reading of readings.values()) if (reading.tabId === tabId) reading.stop.abort();
}
