// Tells what the author put in a post from what the site sets around every post.
import { attribute, boxOf, isLoaded } from '../snapshot/dom.ts';
import { contains, headingLevel, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest, findAll, textIn } from '../snapshot/query.ts';
import type { Leaf, Reading } from './leaves.ts';
import { lineOf } from './marks.ts';
import { Part, type Post, type Threads } from './post.ts';
import { ACTIONS } from './words.ts';

const SHORTEST_REMARK = 24;
/** So much is never taken for chrome by its place alone. */
const SHORTEST_PROSE = 80;
const WIDEST_AVATAR = 120;
const AVATAR = /avatar|face|icon|badge|rank|user|profile/i;
const ATTACHMENT_CLASS = /attach|gallery|embed|poll|rating/i;
const FILE_NAME = /\w\.[a-z]{2,4}$/;
const SETTING = /^(?:h\d|[uo]l|li|blockquote|figure)$/;
const RATING = /rating|\bstars?\b|星/i;
const EDIT_NOTE = /^\(?last edited\b.*\d|^\(edited\)$|^本帖最后由/i;

export function markParts(page: Page, { post, beside, within }: Reading, { parts, frames }: Threads): void {
  const mark = ({ index, end }: PageNode, part: number) => parts.fill(part, index, end);
  const body = post.body[0] as PageNode;
  for (const element of post.elements) {
    mark(element, Part.chrome);
    for (const rating of findAll(page, element, isDrawnRating)) mark(rating, Part.extra);
  }
  for (const node of post.body) mark(node, Part.body);

  const headLines = new Set(post.head.map(lineOf));
  const extras = new Set(beside.filter((leaf) => isExtra(page, leaf, post, headLines)));
  const extraLines = new Set([...extras].map(({ node }) => lineOf(node)).filter((line) => !headLines.has(line)));
  // Its links, its heading and its list go with the text.
  const isSetting = (outer: PageElement) =>
    parts[outer.index] === Part.chrome &&
    !frames.has(outer) &&
    ![body, ...post.head].some((node) => contains(outer, node)) &&
    (!outer.breaksLine || SETTING.test(outer.tag));
  for (const leaf of beside)
    if (extras.has(leaf) || extraLines.has(lineOf(leaf.node))) mark(holderOf(leaf.node, isSetting), Part.extra);

  // Inside the body, only a whole element can be passed over.
  const alone = (node: PageNode) =>
    holderOf(node, (outer) => outer.size === node.size && parts[outer.index] === Part.body && !contains(outer, body));
  for (const leaf of within) {
    const holder = isChromeInBody(page, leaf) && (leaf.signature ?? alone(leaf.node));
    if (holder && !isText(holder) && !contains(holder, body)) mark(holder, Part.chrome);
  }
  for (const node of post.head) mark(alone(node), Part.head);
}

const isDrawnRating = (element: PageElement): boolean =>
  element.size === 0 &&
  element.tag !== 'img' &&
  RATING.test(`${element.className} ${attribute(element, 'aria-label')}`);

/** The node, or the outermost of the ancestors in a row that pass. */
function holderOf(node: PageNode, test: (outer: PageElement) => boolean): PageNode {
  let holder = node;
  while (holder.parent && test(holder.parent)) holder = holder.parent;
  return holder;
}

function isChromeInBody(page: Page, { node, text, control, signature }: Leaf): boolean {
  if (signature || EDIT_NOTE.test(text)) return true;
  const line = control && ACTIONS.test(text) ? lineOf(node) : undefined;
  return line !== undefined && line.size < SHORTEST_PROSE && ACTIONS.test(textIn(page, line));
}

/** Whether something beside the body may be the author's. */
function isExtra(
  page: Page,
  { node, text, control, signature, preview, isRepeated }: Leaf,
  post: Post,
  headLines: Set<PageElement>,
): boolean {
  if (signature || preview || ACTIONS.test(text) || EDIT_NOTE.test(text) || control?.tag === 'button') return false;
  if (text.length >= SHORTEST_PROSE) return true;
  if (headLines.has(lineOf(node))) return !isRepeated && !control && text.length >= SHORTEST_REMARK && !/\d/.test(text);
  if (headingLevel(lineOf(node)) > 0) return !isRepeated;
  if (closest(node.parent, ({ className }) => ATTACHMENT_CLASS.test(className), 3)) return true;
  // What stands nearer to the name than to the body is the member's card.
  const nearest = closest(node.parent, (outer) =>
    [...post.head, ...post.body.slice(0, 1)].some((part) => contains(outer, part)),
  );
  if (nearest && !contains(nearest, post.body[0] as PageNode)) return false;
  if (isText(node))
    return !isRepeated && (text.length >= SHORTEST_REMARK || FILE_NAME.test(text) || !(control || /\d/.test(text)));
  if (node.tag !== 'img') return true;
  const isAfterBody = node.index > (post.body[0] as PageNode).index;
  const box = isLoaded(node) ? boxOf(page, node) : undefined;
  const width = box ? box.right - box.left : Number(attribute(node, 'width'));
  return width > 0 ? width > WIDEST_AVATAR : isAfterBody && !AVATAR.test(node.className + attribute(node, 'src'));
}
