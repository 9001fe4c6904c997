import { compress } from '../../document/compress/index.ts';
import { LimitError } from '../../document/limits.ts';
import { type OutputOptions, resolveOutput } from '../../document/options.ts';
import { serialize } from '../../document/serialize/index.ts';
import { cleanUrl } from '../../document/url.ts';
import { readText, type TextOptions } from '../../text/index.ts';
import { checkSize } from '../../text/limits.ts';
import type { TreeClip } from '../clip.ts';
import { causeOf, Failure } from '../failure.ts';
import { jobFiles } from '../storage/job-files.ts';

function read(input: Uint8Array | string, options: TextOptions) {
  try {
    return readText(input, options);
  } catch (error) {
    throw error instanceof LimitError ? error : new Failure('unreadableFile', causeOf(error).detail);
  }
}

function clipText(input: Uint8Array | string, { name = '', url = '' }: TextOptions, output: OutputOptions): TreeClip {
  const settings = resolveOutput(output);
  const document = read(input, { name, url: cleanUrl(url) });
  const metadata = { ...document.metadata, title: document.metadata.title || name.replace(/\.\w+$/, '') };
  const tree = compress(document, settings);
  if (tree.children.length === 0 && !document.metadata.title) throw new Failure('empty');
  return {
    markdown: serialize({ tree, metadata }, settings),
    tree,
    metadata,
    warnings: [],
    pageText: typeof input === 'string' ? input : new TextDecoder(document.encoding).decode(input),
    removed: document.removed.map(({ reason, line, text }, id) => ({
      id,
      path: `${name}:${line}`,
      tag: '',
      reason: `text-${reason}`,
      score: 0,
      excerpt: text,
      text,
      size: text.length,
      links: 0,
    })),
  };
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

export function readTextTab({ text, encoding, name, url, output }: TextTab): TreeClip {
  checkSize(text.length);
  return clipText(encoding === 'windows-1252' ? windows1252Bytes(text) : text, { name, url }, output);
}

export async function readDroppedFile({
  jobId,
  index,
  output,
}: {
  jobId: string;
  index: number;
  output: OutputOptions;
}) {
  const file = await jobFiles(jobId).dropped.get(index);
  checkSize(file.size);
  return clipText(new Uint8Array(await file.arrayBuffer()), { name: file.name }, output);
}
