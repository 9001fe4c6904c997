import type { AlignType, Heading, Nodes, Parents, Root, TableRow } from 'mdast';
import { text } from '../../document/build.ts';
import { checkNesting } from '../limits.ts';
import { spaceBetween } from '../words.ts';
import { cellsOf, labelKey, type Token } from './tokens.ts';

const target = (token: Token, name: string) => ({ url: token.attrGet(name) ?? '', title: token.attrGet('title') });
const label = ({ meta }: Token) => ({ identifier: labelKey(meta.label).toLowerCase(), label: String(meta.label) });
const code = ({ content, info }: Token): Nodes => {
  const [lang, ...meta] = info.trim().split(/\s+/);
  return { type: 'code', lang: lang || null, meta: meta.join(' ') || null, value: content.replace(/\n$/, '') };
};
const html = ({ content }: Token): Nodes => ({ type: 'html', value: content });
const cell = (): Nodes => ({ type: 'tableCell', children: [] });

/** The node for each token that opens one or is one. */
const NODES: Record<string, (token: Token) => Nodes> = {
  paragraph_open: () => ({ type: 'paragraph', children: [] }),
  heading_open: ({ tag }) => ({ type: 'heading', depth: Number(tag[1]) as Heading['depth'], children: [] }),
  blockquote_open: () => ({ type: 'blockquote', children: [] }),
  bullet_list_open: () => ({ type: 'list', ordered: false, children: [] }),
  ordered_list_open: (token) => ({
    type: 'list',
    ordered: true,
    start: Number(token.attrGet('start') ?? 1),
    children: [],
  }),
  list_item_open: () => ({ type: 'listItem', children: [] }),
  footnote_reference_open: (token) => ({ type: 'footnoteDefinition', ...label(token), children: [] }),
  table_open: () => ({ type: 'table', align: [], children: [] }),
  tr_open: () => ({ type: 'tableRow', children: [] }),
  th_open: cell,
  td_open: cell,
  fence: code,
  code_block: code,
  math_block: ({ content }) => ({ type: 'math', value: content.trim() }),
  html_block: html,
  hr: () => ({ type: 'thematicBreak' }),
  em_open: () => ({ type: 'emphasis', children: [] }),
  strong_open: () => ({ type: 'strong', children: [] }),
  s_open: () => ({ type: 'delete', children: [] }),
  link_open: (token) => ({ type: 'link', ...target(token, 'href'), children: [] }),
  image: (token) => ({
    type: 'image',
    ...target(token, 'src'),
    alt: token.children?.map(({ content }) => content).join(''),
  }),
  code_inline: ({ content }) => ({ type: 'inlineCode', value: content }),
  math_inline: ({ content }) => ({ type: 'inlineMath', value: content }),
  footnote_ref: (token) => ({ type: 'footnoteReference', ...label(token) }),
  html_inline: html,
  hardbreak: () => ({ type: 'break' }),
};
const TABLE_SECTION = /^t(?:head|body)_/;

export function treeOf(tokens: Token[], inlinesOf: (token: Token) => Token[], lines: string[]): Root {
  const root: Root = { type: 'root', children: [] };
  const open: Parents[] = [root];
  let rowLine = '';

  function add(node: Nodes): void {
    const siblings: Nodes[] = open.at(-1)?.children ?? [];
    const last = siblings.at(-1);
    if (node.type === 'text' && last?.type === 'text') last.value += node.value;
    else if (node.type !== 'text' || node.value) siblings.push(node);
  }

  function visit(token: Token, at: number, siblings: Token[]): void {
    if (TABLE_SECTION.test(token.type)) return;
    const [before, after] = [siblings[at - 1]?.content ?? '', siblings[at + 1]?.content ?? ''];
    if (token.type === 'inline') inlinesOf(token).forEach(visit);
    else if (token.type === 'softbreak') add(text(spaceBetween(before, after)));
    else if (token.nesting < 0) end(open.pop() ?? root);
    else start(token);
  }

  function start(token: Token): void {
    const node = NODES[token.type]?.(token) ?? text(token.content);
    if (token.type === 'tr_open') rowLine = lines[token.map?.[0] ?? -1] ?? '';
    const table = open.at(-2);
    if (token.type === 'th_open' && table?.type === 'table')
      table.align?.push((token.attrGet('style')?.split(':')[1] ?? null) as AlignType);
    add(node);
    if (!('children' in node)) return;
    open.push(node);
    checkNesting(open.length / 2 - 2);
  }

  function end(node: Parents): void {
    if (node.type === 'tableRow' && node !== open.at(-1)?.children[0]) keepSurplusCells(node, rowLine);
    // An array that grew has room to spare, which is most of a short cell's memory.
    node.children = node.children.slice() as typeof node.children;
  }

  tokens.forEach(visit);
  return root;
}

/** An unescaped bar makes a row longer than its header. What follows it goes to the last cell. */
function keepSurplusCells(row: TableRow, line: string): void {
  const surplus = cellsOf(line).slice(row.children.length).join('|').trimEnd();
  if (surplus) row.children.at(-1)?.children.push(text(`|${surplus}`));
}
