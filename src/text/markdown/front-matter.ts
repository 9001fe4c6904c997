import { isMap, isScalar, parseDocument } from 'yaml';
import type { Metadata } from '../../document/tree.ts';
import { type Removal, removal } from '../removal.ts';

const FRONT_MATTER = /^---[ \t]*\n(?=\S)(.{1,20000}?)\n(?:---|\.\.\.)[ \t]*(?=\n|$)/s;
const KEYS: Record<keyof Metadata, string[]> = {
  title: ['title'],
  url: ['url'],
  author: ['author'],
  date: ['date'],
  language: ['language', 'lang'],
};

/** Takes YAML front matter off a Markdown text. The body keeps its line numbers. */
export function readFrontMatter(text: string, removed: Removal[]): { body: string; metadata: Partial<Metadata> } {
  const [block, yaml] = FRONT_MATTER.exec(text) ?? [];
  // Every value stays a string, so that a date or a version is not rewritten.
  const fields = yaml === undefined ? undefined : parseDocument(yaml, { schema: 'failsafe' }).contents;
  if (!block || !isMap(fields)) return { body: text, metadata: {} };

  removed.push(removal('front-matter', 1, block));
  const entries = Object.entries(KEYS).flatMap(([key, names]) => {
    const field = names.map((name) => fields.get(name, true)).find(isScalar);
    return field?.value ? [[key, String(field.value)]] : [];
  });
  return { body: block.replace(/[^\n]/g, '') + text.slice(block.length), metadata: Object.fromEntries(entries) };
}
