import { footnote } from '@mdit/plugin-footnote';
import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';
import { checkNodes, MAX_NESTING } from '../limits.ts';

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
// Each block's text is parsed when its turn comes, since tokens take several times the memory of the tree.
parser.core.ruler.disable(['inline', 'text_join']);
// URLs stay as written; the compressor drops the unsafe ones.
Object.assign(parser, { validateLink: () => true, normalizeLink: String, normalizeLinkText: String });

parser.inline.ruler.before('math_inline_dollar', 'math_inline_double', (state, silent) => {
  const end = state.src.startsWith('$$', state.pos) ? state.src.indexOf('$$', state.pos + 3) : -1;
  if (end < 0 || end + 2 > state.posMax) return false;
  if (!silent) state.push('math_inline', 'math', 0).content = state.src.slice(state.pos + 2, end);
  state.pos = end + 2;
  return true;
});

/** Counts what the parser makes. Closing tokens and cells say nothing of their own, so one of each type stands for all. */
parser.block.State = class extends parser.block.State {
  readonly #shared = new Map<string, Token>();

  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    if (nesting >= 0 && type !== 'inline') checkNodes(++this.env.nodes);
    const token = super.push(type, tag, nesting);
    if (nesting >= 0 && type !== 'td_open') return token;
    if (!this.#shared.has(type)) this.#shared.set(type, token);
    this.tokens[this.tokens.length - 1] = this.#shared.get(type) ?? token;
    return token;
  }
};
parser.inline.State = class extends parser.inline.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    // A link brings its text and the text before it, and a block's tokens are all held until its end.
    this.env.nodes += nesting > 0 ? 3 : nesting + 1;
    checkNodes(this.env.nodes + this.tokens.length);
    return super.push(type, tag, nesting);
  }
};

export const labelKey = parser.utils.normalizeReference;

/** CommonMark with GitHub's tables, strikethrough and footnotes, and TeX between dollars, in linear time. */
export function tokenize(markdown: string) {
  const definitions: Definitions = {};
  // The plugin looks footnotes up by their exact labels, and GitHub in any letter case.
  const refs = new Proxy<Record<string, number>>(
    {},
    {
      get: (known, label) => known[labelKey(String(label))],
      set: (known, label, id) => Reflect.set(known, labelKey(String(label)), id),
    },
  );
  // The budget, which the parser's own inline step would set, caps what references to one long URL can add up to.
  const referenceBudget = Math.max(100_000, markdown.length);
  const env = { references: definitions, referenceBudget, footnotes: { refs }, nodes: 0 };
  function inlinesOf({ content }: Token): Token[] {
    const tokens: Token[] = [];
    parser.inline.parse(content, parser, env, tokens);
    return tokens;
  }
  return { tokens: parser.parse(markdown, env), definitions, inlinesOf };
}

/** The cells of a table row as written. The parser fits every row to the header, and drops what is left over. */
export function cellsOf(row: string): string[] {
  return row
    .replace(/^[\s>]*\|?/, '')
    .trimEnd()
    .replace(/(?<!\\)\|$/, '')
    .split(/(?<!\\)\|/);
}
