import type { RootContent } from 'mdast';
import { text } from '../build.ts';
import { cleanMetadata } from '../clean.ts';
import type { OutputSettings } from '../options.ts';
import type { FeedDocument, Metadata } from '../tree.ts';
import { writeBlocks } from './blocks.ts';
import { writeInlines } from './inline/index.ts';
import { oneLine } from './inline/slots.ts';

export { headerPaths } from './grid/sheet.ts';

const FRONT_MATTER_KEYS = ['title', 'url', 'author', 'date', 'language'] as const;

/** A JSON string is a valid YAML scalar, whatever it holds. */
function writeFrontMatter(metadata: Metadata): string {
  const lines = FRONT_MATTER_KEYS.flatMap((key) => {
    const value = oneLine(metadata[key] ?? '').replace(/[\ufffe\uffff]/g, '');
    return value ? `${key}: ${JSON.stringify(value.toWellFormed())}\n` : [];
  });
  return lines.length > 0 ? `---\n${lines.join('')}---` : '';
}

function writeHeader({ title, url }: Metadata): string[] {
  const heading = writeInlines([text(title)], 'heading');
  return [heading && `# ${heading}`, writeInlines([text(url)], 'paragraph')];
}

/** The blocks alone, with no line ending after them. */
export function serializeBlocks(blocks: RootContent[], settings: OutputSettings): string {
  return writeBlocks(blocks, { tables: settings.tables, inItem: false }).toWellFormed();
}

/** The title and source URL, or front matter in their place, and then the body. */
export function serialize(document: FeedDocument, settings: OutputSettings): string {
  const metadata = cleanMetadata(document.metadata);
  const header = settings.frontMatter ? [writeFrontMatter(metadata)] : writeHeader(metadata);
  const parts = [...header.map((part) => part.toWellFormed()), serializeBlocks(document.tree.children, settings)];
  const markdown = parts.filter(Boolean).join('\n\n');
  return markdown && `${markdown}\n`;
}
