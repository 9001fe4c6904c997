import { footnote } from '@mdit/plugin-footnote';
import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';
import { MAX_NESTING } from '../limits.ts';

export type Token = ReturnType<MarkdownIt['parse']>[number];

/** Link definitions by `labelKey`. */
export type Definitions = Record<string, { href: string }>;

// The parser skips what nests deeper than its own limit, so ours must be reached first. A list takes two levels.
const options = { html: true, maxNesting: 2 * MAX_NESTING + 10 };
const parser = new MarkdownIt(options)
  .use(tex, { render: () => '' })
  .use(footnote)
  // Footnotes stay where and as they are written.
  .disable(['footnoteTail', 'footnoteInline']);
// URLs stay as written; the compressor drops the unsafe ones.
Object.assign(parser, { validateLink: () => true, normalizeLink: String, normalizeLinkText: String });

parser.inline.ruler.before('math_inline_dollar', 'math_inline_double', (state, silent) => {
  const end = state.src.startsWith('$$', state.pos) ? state.src.indexOf('$$', state.pos + 3) : -1;
  if (end < 0 || end + 2 > state.posMax) return false;
  if (!silent) state.push('math_inline', 'math', 0).content = state.src.slice(state.pos + 2, end);
  state.pos = end + 2;
  return true;
});

export const labelKey = parser.utils.normalizeReference;

/** CommonMark with GitHub's tables, strikethrough and footnotes, and TeX between dollars, in linear time. */
export function tokenize(markdown: string): { tokens: Token[]; definitions: Definitions } {
  const references: Definitions = {};
  return { tokens: parser.parse(markdown, { references }), definitions: references };
}

/** The cells of a table row as written. The parser fits every row to the header, and drops what is left over. */
export function cellsOf(row: string): string[] {
  return row
    .replace(/^[\s>]*\|?/, '')
    .trimEnd()
    .replace(/(?<!\\)\|$/, '')
    .split(/(?<!\\)\|/);
}
