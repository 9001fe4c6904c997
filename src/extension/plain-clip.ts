import { type OutputOptions, resolveOutput } from '../document/options.ts';
import { serialize } from '../document/serialize/index.ts';
import type { Metadata } from '../document/tree.ts';
import { cleanUrl } from '../document/url.ts';
import type { Clip } from './clip.ts';

/** Text with no markup to read, such as a text field's, goes out exactly as typed, under its source. */
export function plainClip(text: string, { title, url }: Metadata, output: OutputOptions): Clip {
  const metadata = { title, url: cleanUrl(url) };
  const heading = serialize({ tree: { type: 'root', children: [] }, metadata }, resolveOutput(output));
  return { markdown: `${heading.trimEnd()}\n\n${text}\n`, metadata, removed: [], warnings: [] };
}
