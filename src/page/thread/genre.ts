// Tells a conversation from the other runs that are signed or dated: teasers, products, releases, testimonials.
import { attribute } from '../snapshot/dom.ts';
import { contains, headingLevel, isText, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import type { Leaf, Reading } from './leaves.ts';
import { lineOf, type Marks } from './marks.ts';
import { ACTIONS, AUTHOR_CLASS, dateIn, MEMBER_FACT, REPLY_CLASS, TIME } from './words.ts';

const SHORTEST_TITLE = 10;
const SHORTEST_SENTENCE = 40;
const LONGEST_NOTICE = 400;
const POST_CLASS = /comment|repl[yi]|answer|message|msg|chat|post|floor/i;

const ANSWERING = /reply|quote|回复|回应|引用/i;
/** The subject of a reply, or its number. */
const NO_TITLE = /^(?:re|回复) ?[:：]|^#? ?\d*.?$/i;

export function isConversation(run: Reading[], { names }: Marks): boolean {
  const most = (test: (one: Reading) => boolean) => 2 * run.filter(test).length > run.length;
  if (!most(({ within }) => within.some(isWorded)) || most(hasTitle)) return false;
  // With far more said beside the bodies than in them, they are not the bodies.
  const proseIn = (side: 'beside' | 'within') =>
    run.flatMap((one) => one[side].filter(isSentence)).reduce((sum, { text }) => sum + text.length, 0);
  if (proseIn('beside') > 2 * proseIn('within') + LONGEST_NOTICE) return false;
  if (most(({ beside }) => beside.some(({ text }) => ANSWERING.test(text) && ACTIONS.test(text)))) return true;

  const areCalled = (pattern: RegExp) =>
    most(({ post }) => [...post.elements, ...post.body].some((node) => !isText(node) && pattern.test(node.className)));
  const haveAuthors = most(({ post }) => post.author !== '');
  if (areCalled(REPLY_CLASS)) return haveAuthors || most(({ post }) => post.score !== '');
  const haveMembers = most(({ post }) => post.head.some((node) => names.has(node)));
  const haveChrome = most(({ beside }) => beside.some(({ text }) => ACTIONS.test(text) || MEMBER_FACT.test(text)));
  if (most(({ post }) => TIME.test(post.date)))
    return haveMembers || (haveAuthors && (haveChrome || areCalled(POST_CLASS)));
  // Two parts of a page with a byline each are more often two articles.
  return haveMembers && most(({ post }) => post.date !== '') && (run.length > 2 || !run.some(hasTitle));
}

const isWorded = ({ control, isStock, node }: Leaf): boolean => !control && !isStock && node.size > 0;

const isSentence = (leaf: Leaf): boolean => isWorded(leaf) && !leaf.signature && leaf.text.length > SHORTEST_SENTENCE;

/** Whether it opens with a heading, or a long link to another page, of its own. */
function hasTitle({ post, beside, within }: Reading): boolean {
  const above = beside.filter(({ node }) => node.index < (post.body[0] as PageNode).index);
  return [...above, ...within.slice(0, 1)].some(({ node, text, control, isRepeated }) => {
    const line = lineOf(node);
    if ((isRepeated && !/\d\.\d/.test(text)) || post.head.includes(node) || text === post.author || NO_TITLE.test(text))
      return false;
    if (closest(line, isCard, 6)) return false;
    if (headingLevel(line) > 0) return !post.head.some((part) => contains(line, part));
    const leadsAway = control?.tag === 'a' && !/#|^javascript:/.test(attribute(control, 'href') ?? '#');
    return leadsAway && text.length >= SHORTEST_TITLE && /[^\w.-]/.test(text) && !dateIn(text);
  });
}

const isCard = ({ className }: PageElement): boolean => AUTHOR_CLASS.test(className.split(' ', 1)[0] as string);
