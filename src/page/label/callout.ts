import { plainText } from '../../document/text.ts';
import type { Block, CalloutKind } from '../../document/tree.ts';
import type { Handler } from './context.ts';

const TITLES: Record<CalloutKind, RegExp> = {
  note: /^(?:note|info|注意|说明|备注)[:：]?$/i,
  tip: /^(?:tip|提示)[:：]?$/i,
  important: /^(?:important|重要)[:：]?$/i,
  warning: /^(?:warning|警告|注意)[:：]?$/i,
  caution: /^caution[:：]?$/i,
};

export const quote: Handler = (element, flow, context) => {
  flow.block({ type: 'blockquote', children: context.blocksIn(element, flow.marks) });
};

/** A quote's attribution is often a block only by the site's stylesheet. */
export const citation: Handler = (element, flow, context) => {
  context.visitChildren(element, flow);
  if (/[:：]/.test(flow.lastCharacter())) flow.space();
};

export const callout: Handler = (element, flow, context) => {
  const kind = context.constructs.callouts.get(element) ?? 'note';
  const blocks = context.blocksIn(element, flow.marks);
  const [first] = blocks;
  // The marker already says what a title such as "Warning" would.
  if (first && blocks.length > 1 && isLine(first) && TITLES[kind].test(plainText(first).trim())) blocks.shift();
  // A callout's title is no section of the document.
  const children = blocks.map(
    (block): Block =>
      block.type === 'heading'
        ? { type: 'paragraph', children: [{ type: 'strong', children: block.children }] }
        : block,
  );
  if (children.length > 0) flow.block({ type: 'blockquote', data: { callout: kind }, children });
};

const isLine = ({ type }: Block) => type === 'paragraph' || type === 'heading';
