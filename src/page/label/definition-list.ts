// A definition list becomes `- term: definition`, with longer definitions under their term.
import type { ListItem } from 'mdast';
import { plainText } from '../../document/text.ts';
import type { Block, Inline } from '../../document/tree.ts';
import { isElement, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { previousSibling } from '../snapshot/query.ts';
import type { Handler } from './context.ts';
import { Flow, inlinesOf } from './flow.ts';

const LONGEST_INLINE_TERM = 60;

interface Entry {
  terms: Block[][];
  definitions: Block[][];
}

export const definitionList: Handler = (element, flow, context) => {
  const entries: Entry[] = [];
  for (const part of partsOf(element)) {
    const inner = new Flow(flow.marks);
    context.visit(part, inner);
    if (inner.blocks.length === 0) continue;
    let entry = entries.at(-1);
    if (!entry || (part.tag === 'dt' && entry.definitions.length > 0)) {
      entry = { terms: [], definitions: [] };
      entries.push(entry);
    }
    (part.tag === 'dt' ? entry.terms : entry.definitions).push(inner.blocks);
  }

  if (entries.length === 0) return;
  const blocks = entries.flatMap(({ terms, definitions }) => [...terms.flat(), ...definitions.flat()]);
  const isPlain =
    entries.some(({ terms }) => terms.length === 0) ||
    blocks.some(({ type }) => type === 'heading' || type === 'footnoteDefinition');
  if (isPlain) for (const block of blocks) flow.block(block);
  else {
    const items = entries.flatMap(itemsOf);
    const last = flow.blocks.at(-1);
    // API references give each member a list of its own.
    if (last?.type === 'list' && !last.ordered && previousSibling(context.page, element)?.tag === 'dl')
      for (const each of items) last.children.push(each);
    else flow.block({ type: 'list', ordered: false, children: items });
  }
};

const partsOf = (element: PageElement): PageNode[] =>
  element.children.flatMap((child) =>
    isElement(child) && child.tag === 'div' && !child.construct && child.children.some(({ tag }) => tag === 'dt')
      ? child.children
      : [child],
  );

const item = (children: Block[]): ListItem => ({ type: 'listItem', children });

function itemsOf({ terms, definitions }: Entry): ListItem[] {
  const { inlines, rest } = inlinesOf(terms.at(-1) ?? []);
  const term = plainText({ type: 'paragraph', children: inlines });
  const body: Block[] =
    definitions.length > 1 ? [{ type: 'list', ordered: false, children: definitions.map(item) }] : definitions.flat();
  const [first] = body;
  let line: Inline[] = inlines;
  if (first?.type === 'paragraph' && rest.length === 0 && term.length <= LONGEST_INLINE_TERM) {
    const colon = /：$/.test(term) ? '' : /[:?]$/.test(term) ? ' ' : /\p{Script=Han}$/u.test(term) ? '：' : ': ';
    line = [...inlines, { type: 'text', value: colon }, ...first.children];
    body.shift();
  }
  return [...terms.slice(0, -1).map(item), item([{ type: 'paragraph', children: line }, ...rest, ...body])];
}
