// Writes a post: a line that says whose it is, then its body. A reply is quoted once for each level.
import type { Block, Inline } from '../../document/tree.ts';
import type { Context, Handler } from '../label/context.ts';
import { Flow } from '../label/flow.ts';
import { cleanText } from '../label/text.ts';
import { isChinese } from '../language.ts';
import { contains, isText, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest, findAll, textIn } from '../snapshot/query.ts';
import { lineOf } from './marks.ts';
import { Part, type Post } from './post.ts';
import { ACTIONS } from './words.ts';

/** Every level costs a token on every line, so deeper replies name whom they answer instead. */
const DEEPEST_QUOTE = 6;
const HOUR = /^\d\d?:\d\d(?: ?[ap]m)?$/i;

const WORDS = {
  user: ['user', '用户'],
  assistant: ['assistant', '助手'],
  system: ['system', '系统'],
  tool: ['tool', '工具'],
  right: ['right side', '右侧'],
  left: ['left side', '左侧'],
  unnamed: ['unnamed', '未署名'],
  score: ['score', '得分'],
  accepted: ['Accepted', '已采纳'],
  to: ['to', '回复'],
} as const;

/** Writes the element if it is a post or only arranges posts; false otherwise. `write` is for what a post says. */
export function writeThread(element: PageElement, flow: Flow, context: Context, write: Handler): boolean {
  const { posts, frames, parts } = context.constructs.threads;
  if (parts.length === 0) return false;
  const post = posts.get(element);
  if (post) writePost(post, flow, context, write);
  else if (frames.has(element) && !element.construct) context.visitChildren(element, flow);
  else return false;
  return true;
}

function writePost(post: Post, outer: Flow, context: Context, write: Handler): void {
  const { page, included, taken, isChosen, insertions } = context;
  const { posts, parts } = context.constructs.threads;
  const headLines = new Set(post.head.map(lineOf));
  // A passage from one post needs neither a speaker nor a place in the thread.
  const isPassage = isChosen === true && holdsAllIncluded(post, context);
  const depth = isPassage ? 0 : Math.min(post.depth, DEEPEST_QUOTE);
  let flow = depth > 0 ? new Flow() : outer;
  let isHeaded = isPassage;

  function open(): void {
    const head = isHeaded ? undefined : headOf(post, context);
    if (head) flow.block(head);
    isHeaded = true;
  }

  function close(): void {
    if (depth === 0 || flow.blocks.length === 0) return;
    let blocks = flow.blocks;
    const data = blocks[0]?.data;
    for (let level = 0; level < depth; level++) blocks = [{ type: 'blockquote', children: blocks }];
    outer.block({ ...(blocks[0] as Block), ...(data?.post && { data: { post: true } }) });
    flow = new Flow();
  }

  function say(node: PageNode): void {
    open();
    for (const inner of isText(node) ? [] : findAll(page, node, ({ index }) => parts[index] !== parts[node.index])) {
      if (parts[inner.index] === Part.head || (!posts.has(inner) && isLeftOut(inner))) taken.add(inner);
    }
    if (isText(node) || !posts.has(node)) context.visit(node, flow);
    else {
      write(node, flow, context);
      flow.endParagraph();
    }
  }

  // Chrome on a line of its own was judged apart from the post, and is here because someone asked for it.
  const isWanted = (node: PageNode) => isChosen && !headLines.has(lineOf(node)) && !ACTIONS.test(textIn(page, node));
  const isLeftOut = (node: PageNode) => !included[node.index] || (!isWanted(node) && context.omit(node));

  function walk(node: PageNode): void {
    const part = parts[node.index] as number;
    if (!isText(node) && (posts.get(node) ?? post) !== post) {
      close();
      context.visit(node, outer);
    } else if (!included[node.index]) {
      if (part === Part.body) context.visit(node, flow);
      else if (isText(node)) flow.space();
    } else if (part >= Part.extra && (node.size > 0 || !isText(node))) say(node);
    else if (part === Part.head) {
      if (isChosen) open();
    } else if (isText(node) && node.size === 0) flow.space();
    else if (isText(node) || isUnit(node)) {
      if (!isLeftOut(node)) say(node);
    } else {
      const descend = () => {
        if (node.breaksLine) flow.endParagraph();
        node.children.forEach(walk);
        if (node.breaksLine) flow.endParagraph();
      };
      const insertion = posts.has(node) ? undefined : insertions?.get(node);
      if (insertion) insertion(flow, descend);
      else descend();
    }
  }

  /** A link, a button or a picture is written or left out whole. */
  const isUnit = (element: PageElement) =>
    (element.construct !== null || /^(?:a|button|img|svg|select)$/.test(element.tag)) &&
    !insertions?.has(element) &&
    parts.subarray(element.index, element.end).every((part) => part === Part.chrome);

  for (const element of post.elements) taken.add(element);
  for (const element of post.elements) walk(element);
  close();
  outer.endParagraph();
}

function holdsAllIncluded({ body }: Post, { page, included }: Context): boolean {
  const isInBody = (node: PageNode | undefined) => node !== undefined && body.some((part) => contains(part, node));
  const isWritten = (node: PageNode) => isText(node) && node.size > 0 && included[node.index] === 1;
  return isInBody(page.nodes[included.lastIndexOf(1)]) && isInBody(page.nodes.find(isWritten));
}

function headOf(post: Post, { page, included, clipped, dropped }: Context): Block | undefined {
  const { role, accepted, depth, parent } = post;
  // The user may drop a name or a date, or leave it out of a selection, as any other text.
  const isUnwanted = (node: PageNode | undefined) =>
    node && !included[node.index] && (clipped || closest(node.parent, (outer) => dropped?.has(outer) === true));
  const shown = (field: keyof Post['sources'], of = post) => (isUnwanted(of.sources[field]) ? '' : of[field]);
  const [author, date, score, addressee] = [
    shown('author'),
    shown('date'),
    shown('score'),
    shown('to') || (depth > DEEPEST_QUOTE && parent && shown('author', parent)),
  ];
  const word = (name: keyof typeof WORDS) => WORDS[name][isChinese(page) ? 1 : 0];
  const details = [
    addressee && `${word('to')} ${addressee}`,
    date,
    score && (/^[^a-z\u4e00-\u9fff]+k?$/i.test(score) ? `${word('score')} ${score}` : score),
    accepted && word('accepted'),
  ].filter(Boolean);
  // A message that shows only the hour follows up the one above it.
  const isFollowUp = details.length === 0 || (details.length === 1 && HOUR.test(date));
  const name = author || (role ? word(role) : isFollowUp ? '' : word('unnamed'));
  const note = details.length > 0 ? `(${cleanText(details.join(', '))})` : '';
  if (!name && !note) return undefined;
  const children: Inline[] = [{ type: 'text', value: `${name && note && ' '}${note}:` }];
  if (name) children.unshift({ type: 'strong', children: [{ type: 'text', value: cleanText(name) }] });
  return { type: 'paragraph', children, data: { post: true } };
}
