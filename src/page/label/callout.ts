import type { Blockquote } from 'mdast';
import { plainText } from '../../document/text.ts';
import type { Block, CalloutKind } from '../../document/tree.ts';
import type { Handler } from './context.ts';

/** Titles that say no more than the marker does. */
const TITLES = Object.entries({
  note: 'notes?|info(?:rmation)?|注意?|说明|备注',
  tip: 'tips?|hint|提示',
  important: 'important|重要',
  warning: 'warning|警告|注意',
  caution: 'caution',
}).map(([kind, words]) => ({
  kind: kind as CalloutKind,
  pattern: new RegExp(`^(?:\\[!|[^\\w\\u4e00-\\u9fff]{1,4})?(?:${words})\\]?[:：!！]?$`, 'i'),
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

/** The kind's own name as a first line, a bold word, or a word before a colon. */
function removeTitle(kind: CalloutKind, blocks: Block[]): void {
  const [first] = blocks;
  if (first?.type !== 'paragraph' && first?.type !== 'heading') return;
  const isTitle = (words: string) => TITLES.some((each) => each.kind === kind && each.pattern.test(words.trim()));
  const [lead, next] = first.children;
  if (blocks.length > 1 && isTitle(plainText(first))) blocks.shift();
  else if (
    lead?.type === 'text' &&
    /[:：]./.test(lead.value.slice(0, 16)) &&
    isTitle(lead.value.split(/[:：]/, 1)[0] ?? '')
  )
    lead.value = lead.value.replace(/^.*?[:：] ?/, '');
  else if (lead && next && isTitle(plainText(lead))) {
    if (next.type === 'text' && /^ ?[:：]/.test(next.value)) next.value = next.value.replace(/^ ?[:：]/, '');
    else if (
      next.type !== 'break' &&
      !/[:：]\s*$/.test(plainText(lead)) &&
      !/^ ?[A-Z\u4e00-\u9fff]/.test(plainText(next))
    )
      return;
    first.children.shift();
  }
}

function calloutOf(kind: CalloutKind, blocks: Block[]): Blockquote {
  removeTitle(kind, blocks);
  // A callout's title is no section of the document.
  const children = blocks.map(
    (block): Block =>
      block.type === 'heading'
        ? { type: 'paragraph', children: [{ type: 'strong', children: block.children }] }
        : block,
  );
  return { type: 'blockquote', data: { callout: kind }, children };
}
