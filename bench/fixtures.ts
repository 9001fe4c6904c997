// The regression pages: fixtures/pages/NAME.html, and in NAME.json what a reader must get from it.
import { readdirSync, readFileSync } from 'node:fs';
import type { Mode } from '../src/document/options.ts';

export interface Structure {
  /** In order, as Markdown. Only the steps between their levels count, since the title may or may not take level 1. */
  headings: string[];
  /** A line for each item, as Markdown indented by two spaces a level. */
  lists: string[][];
  /** Header paths are joined by ` / `, and spans are filled in. A table of row headers has no `columns`. */
  tables: { columns: string[]; rows: string[][] }[];
  code: string[];
}

export interface Fixture extends Structure {
  name: string;
  html: string;
  url: string;
  /** Words that the title must hold. */
  title: string;
  facts: string[];
  noise: string[];
  /** In o200k_base. */
  maxTokens: Record<Mode, number>;
}

const FOLDER = new URL('../fixtures/pages/', import.meta.url);

export function readFixtures(): Fixture[] {
  const read = (file: string) => readFileSync(new URL(file, FOLDER), 'utf8');
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.replace('.json', ''))
    .sort()
    .map((name) => ({ name, html: read(`${name}.html`), ...JSON.parse(read(`${name}.json`)) }));
}
