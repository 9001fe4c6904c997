import type { Block } from '../../document/tree.ts';
import { readListing } from '../code/index.ts';
import type { TextOf } from '../code/lines.ts';
import { unifiedParts } from '../code/unified.ts';
import { readDiagram } from '../diagram/index.ts';
import { labelElements } from '../diagram/labels.ts';
import { isText, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { find } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';
import type { Flow } from './flow.ts';
import { linked } from './link.ts';
import { cleanText } from './text.ts';

const selectedText =
  ({ included, clipped }: Context): TextOf =>
  (node) =>
    included[node.index] ? (isText(node) ? (clipped?.get(node) ?? node.text) : '') : undefined;

export const code: Handler = (element, flow, context) => {
  const listing = context.constructs.listings.get(element);
  if (!listing) return;
  for (const button of listing.buttons) if (!context.omit(button)) context.visitChildren(button, flow);
  const { page, included } = context;
  const isCut = context.isCut(element);
  if (listing.drawing) {
    if (isCut && labelElements(page, listing.drawing).some(({ index }) => !included[index]))
      context.visitChildren(listing.drawing, flow);
    else flow.block(readDiagram(page, listing.drawing));
    return;
  }
  const parts = listing.diff
    ? unifiedParts(listing.diff, ({ index }) => !isCut || included[index] === 1).map((part) =>
        typeof part === 'string' ? ({ type: 'code', lang: 'diff', value: part } as const) : part,
      )
    : [readListing(page, listing, isCut ? selectedText(context) : undefined)].filter(({ value }) => value);
  const label = page.tabLabels.get(element);
  if (parts.length > 0 && listing.fileName && label?.size !== listing.fileName.length) {
    flow.block({ type: 'paragraph', children: [{ type: 'inlineCode', value: listing.fileName }] });
  }
  for (const part of parts) {
    if ('type' in part) flow.block(part);
    else {
      // A review comment is no section of the page.
      const children = context
        .blocksIn(part)
        .map((block): Block => (block.type === 'heading' ? { type: 'paragraph', children: block.children } : block));
      if (children.length > 0) flow.block({ type: 'blockquote', children });
    }
  }
};

export const inlineCode: Handler = (element, flow, context) => {
  const { page } = context;
  const isPlain = element.end === element.index + 2;
  // Markdown has no markup inside code, so a link around all of it goes outside.
  const inner = isPlain
    ? undefined
    : find(
        page,
        element,
        (part) => part.construct !== null || part.tag === 'kbd' || (part.tag === 'a' && part.size === element.size),
      );
  if (inner?.tag === 'a') linked(inner, flow, context, () => writeCode(element, flow, context));
  else if (inner) context.visitChildren(element, flow);
  else writeCode(element, flow, context);
};

function writeCode(element: PageElement, flow: Flow, context: Context): void {
  const textOf = selectedText(context);
  let value = '';
  for (let index = element.index + 1; index < element.end; index++) {
    const node = context.page.nodes[index] as PageNode;
    value += node.tag === 'br' ? ' ' : (textOf(node) ?? '');
  }
  value = value.includes('\n') ? cleanText(value) : value.replaceAll('\u00a0', ' ').replaceAll('\u200b', '');
  if (value.startsWith(' ')) flow.space();
  const write = () => flow.inline({ type: 'inlineCode', value: value.trim() });
  if (value.trim() && context.lookOf(element).isStruck) flow.marked({ type: 'delete' }, write);
  else if (value.trim()) write();
  if (value.endsWith(' ')) flow.space();
}
