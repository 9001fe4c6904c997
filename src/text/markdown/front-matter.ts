import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import type { Metadata } from '../../document/tree.ts';
import { type Removal, removal } from '../removal.ts';

const FRONT_MATTER = /^\n*---[ \t]*\n(.{1,20000}?)\n(?:---|\.\.\.)[ \t]*(?=\n|$)/s;
const KEYS: Record<keyof Metadata, string[]> = {
  title: ['title'],
  url: ['url'],
  author: ['author', 'authors'],
  date: ['date'],
  language: ['language', 'lang'],
};

/** Takes YAML front matter off a Markdown text. The body keeps its line numbers. */
export function readFrontMatter(text: string, removed: Removal[]): { body: string; metadata: Partial<Metadata> } {
  const [block, yaml] = FRONT_MATTER.exec(text) ?? [];
  // Every value stays a string, so that a date or a version is not rewritten.
  const fields = yaml === undefined ? undefined : parseDocument(yaml, { schema: 'failsafe' }).contents;
  const values = new Map(isMap(fields) ? fields.items.map(({ key, value }) => [String(key), value]) : []);
  // After a rule and a blank line, "Note: mind the gap" is text.
  const isField = (key: string) => /^[a-z][\w-]*$/.test(key) || key.toLowerCase() in KEYS;
  const isYaml = /^\S/.test(yaml ?? '') ? values.size > 0 : [...values.keys()].some(isField);
  if (!block || !isYaml) return { body: text, metadata: {} };

  removed.push(removal('front-matter', 1, block));
  const entries = Object.entries(KEYS).flatMap(([key, names]) => {
    const value = [...values].map(([name, node]) => names.includes(name.toLowerCase()) && textOf(node)).find(Boolean);
    return value ? [[key, value]] : [];
  });
  return { body: block.replace(/[^\n]/g, '') + text.slice(block.length), metadata: Object.fromEntries(entries) };
}

/** Authors come as a name, a record with a name, or a list of either. */
function textOf(node: unknown): string {
  if (isSeq(node)) return node.items.map(textOf).filter(Boolean).join('; ');
  if (isMap(node)) return textOf(node.get('name', true));
  return isScalar(node) ? String(node.value ?? '').trim() : '';
}
