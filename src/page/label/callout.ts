import type { Blockquote } from 'mdast';
import { plainText } from '../../document/text.ts';
import type { Block, CalloutKind } from '../../document/tree.ts';
import type { Handler } from './context.ts';

/** Titles that say no more than the marker does. */
const TITLES = Object.entries({
  note: 'note|info|注意|说明|备注',
  tip: 'tip|提示',
  important: 'important|重要',
  warning: 'warning|警告|注意',
  caution: 'caution',
}).map(([kind, words]) => ({
  kind: kind as CalloutKind,
  pattern: new RegExp(`^(?:\\[!)?(?:${words})\\]?[:：]?$`, 'i'),
}));

export const quote: Handler = (element, flow, context) => {
  const children = context.blocksIn(element, flow.marks);
  // Older sites quote a listing only to indent it.
  if (children.every(({ type }) => type === 'code')) {
    for (const block of children) flow.block(block);
    return;
  }
  const title = titleOf(children);
  const kind = TITLES.find(({ pattern }) => pattern.test(title))?.kind;
  flow.block(kind ? calloutOf(kind, children) : { type: 'blockquote', children });
};

export const callout: Handler = (element, flow, context) => {
  const children = context.blocksIn(element, flow.marks);
  if (children.length > 0) flow.block(calloutOf(context.constructs.callouts.get(element) ?? 'note', children));
};

/** A quote's attribution is often a block only by the site's stylesheet. */
export const citation: Handler = (element, flow, context) => {
  context.visitChildren(element, flow);
  if (/[:：]/.test(flow.lastCharacter())) flow.space();
};

/** A first line of its own, or the bold word that opens the first paragraph. */
function titleOf([first, second]: Block[]): string {
  if (first?.type !== 'paragraph' && first?.type !== 'heading') return '';
  const [lead, next] = first.children;
  if (lead?.type === 'strong' && next) {
    const words = plainText(lead);
    return next.type === 'break' || /[:：]$/.test(words) ? words : '';
  }
  return second && first.children.length <= 2 ? plainText(first).trim() : '';
}

function calloutOf(kind: CalloutKind, blocks: Block[]): Blockquote {
  const title = titleOf(blocks);
  const [first] = blocks;
  if (first && 'children' in first && TITLES.some((each) => each.kind === kind && each.pattern.test(title))) {
    if (plainText(first).trim() === title) blocks.shift();
    else first.children.shift();
  }
  // A callout's title is no section of the document.
  const children = blocks.map(
    (block): Block =>
      block.type === 'heading'
        ? { type: 'paragraph', children: [{ type: 'strong', children: block.children }] }
        : block,
  );
  return { type: 'blockquote', data: { callout: kind }, children };
}
