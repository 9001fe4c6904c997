import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mathFromMarkdown } from 'mdast-util-math';
import { gfm } from 'micromark-extension-gfm';
import { math } from 'micromark-extension-math';
import { resolveOutput } from '../../src/document/options.ts';
import { serializeBlocks } from '../../src/document/serialize/index.ts';

/** `RUNS=200000 SEED=7 npx vitest run tests/document` makes the property tests search for longer. */
export const search = { numRuns: Number(process.env.RUNS ?? 300), seed: Number(process.env.SEED ?? 1) };

export const parse = (markdown) =>
  fromMarkdown(markdown, { extensions: [gfm(), math()], mdastExtensions: [gfmFromMarkdown(), mathFromMarkdown()] });
export const write = (blocks, options = {}) => serializeBlocks([blocks].flat(), resolveOutput(options));

export const text = (value) => ({ type: 'text', value });
const inlines = (parts) => parts.map((part) => (typeof part === 'string' ? text(part) : part));
const blocks = (parts) => parts.map((part) => (typeof part === 'string' ? p(part) : part));
export const p = (...parts) => ({ type: 'paragraph', children: inlines(parts) });
export const h = (depth, ...parts) => ({ type: 'heading', depth, children: inlines(parts) });
export const strong = (...parts) => ({ type: 'strong', children: inlines(parts) });
export const em = (...parts) => ({ type: 'emphasis', children: inlines(parts) });
export const del = (...parts) => ({ type: 'delete', children: inlines(parts) });
export const link = (url, ...parts) => ({ type: 'link', url, children: inlines(parts) });
export const image = (url, alt) => ({ type: 'image', url, alt });
export const br = { type: 'break' };
export const tt = (value) => ({ type: 'inlineCode', value });
export const tex = (value) => ({ type: 'inlineMath', value });
export const code = (value, lang = null, meta = null) => ({ type: 'code', value, lang, meta });
export const quote = (...parts) => ({ type: 'blockquote', children: blocks(parts) });
export const li = (...parts) => ({ type: 'listItem', children: blocks(parts) });
const items = (parts) => parts.map((part) => (typeof part === 'string' ? li(part) : part));
export const ul = (...parts) => ({ type: 'list', ordered: false, children: items(parts) });
export const ol = (start, ...parts) => ({ type: 'list', ordered: true, start, children: items(parts) });

export const td = (content, shape = {}) => ({
  type: 'gridCell',
  rowSpan: 1,
  colSpan: 1,
  header: false,
  ...shape,
  children: content === '' ? [] : blocks([content].flat()),
});
export const th = (content, shape = {}) => td(content, { header: true, ...shape });

/** Lays the cells out as HTML does: each takes the first free column of its row. */
export function grid(headerRows, ...rows) {
  const freeFrom = [];
  const children = rows.map((cells, y) => {
    let x = 0;
    const placed = cells.map((given) => {
      const cell = typeof given === 'string' ? td(given) : given;
      while (freeFrom[x] > y) x++;
      const column = x;
      for (; x < column + cell.colSpan; x++) freeFrom[x] = y + cell.rowSpan;
      return { ...cell, column };
    });
    return { type: 'gridRow', children: placed };
  });
  return { type: 'grid', columns: freeFrom.length, headerRows, children };
}
