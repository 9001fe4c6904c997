// Finds what may sign a post: names, dates and scores.
import { isProfileUrl } from '../members.ts';
import { attribute } from '../snapshot/dom.ts';
import { isAtom, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest, elementsOfKind, hasWords, squash } from '../snapshot/query.ts';
import { ACTIONS, AUTHOR_CLASS, dateIn, MAY_BE_DATE, NAME_CLASS, OTHER_EVENT } from './words.ts';

/** Each by the text that shows it, in reading order. */
export interface Marks {
  names: Set<PageNode>;
  dates: Set<PageNode>;
  scores: Set<PageNode>;
}

const LONGEST_NAME = 40;
const LONGEST_DATE_LINE = 80;
/** Of words such as "Joined" before a date. More are a post's own last words. */
const LONGEST_LABEL = 16;
const DATE_CLASS = /(?:^|\s)(?:(?:post|comment|relative)[-_]*)?(?:date|timestamp|timeago)(?:\s|$)/i;
const SCORE_CLASS = /score|points|votes|(?:vote|like)s?[-_]*(?:count|num)/i;
const VOTES_ID = /(?:vote|like)s?[-_]*count/i;
const SCORE = /^[+−-]?\d[\d,.]*k? ?[a-z\u4e00-\u9fff]*$/i;
const MEMBER_SCORE = /reputation|karma|user/i;
const QUOTE_CLASS = /quote|mention|reply-?to|replied|replying/i;
const TURN_CLASS = /(?:chat[-_]*message|msg|comment)(?:\s|$)/i;
const AUTHOR_CARD = /user-?(?:info|card)|signature/i;
/** A label, an initial that stands for a picture, a number with its unit, or a word that joins a byline. */
const NO_NAME =
  /[:：].|^\w?$|^[#(+-]?\d[\d\s.,]*\D{0,2}$|^(?:(?:posted |written )?by|from|on|says|wrote|o(?:ff|n)line|op|作者|楼主|来自|时间)[:：]?$/i;

export const lineOf = ({ parent }: PageNode): PageElement =>
  closest(parent, (outer) => outer.breaksLine || !outer.parent) as PageElement;

export const mayBeName = (text: string): boolean =>
  text.length <= LONGEST_NAME && hasWords(text) && !NO_NAME.test(text) && !ACTIONS.test(text) && !dateIn(text);

/** Only where the page marks it as a name, since a row of reactions looks the same. */
const EMOJI_NAME = /^(?:[\ud83c-\ud83e][\udc00-\udfff]|[\u2600-\u27bf]|\u200d|\ufe0f){2,12}$/;

export function findMarks(page: Page): Marks {
  const named = new Set<PageNode>();
  const dated = new Set<PageNode>();
  const scored = new Set<PageNode>();
  const skipped = new Set<PageNode>();
  const collect = (set: Set<PageNode>, test: (tag: string, className: string) => boolean) => {
    for (const element of elementsOfKind(page, ({ tag, className }) => test(tag, className), false)) set.add(element);
  };
  collect(named, (_, className) => NAME_CLASS.test(className));
  collect(dated, (tag, className) => tag === 'time' || tag === 'relative-time' || DATE_CLASS.test(className));
  collect(scored, (_, className) => SCORE_CLASS.test(className) && !MEMBER_SCORE.test(className));
  // Bold words that open a message are its sender's name.
  for (const turn of elementsOfKind(page, ({ className }) => TURN_CLASS.test(className), false)) {
    const first = turn.children.find(({ size }) => size > 0);
    if (first?.tag === 'b' || first?.tag === 'strong') named.add(first);
  }
  // A name in a quotation is that of the member being answered.
  collect(skipped, (tag, className) => tag === 'blockquote' || tag === 'select' || QUOTE_CLASS.test(className));

  const marks: Marks = { names: new Set(), dates: new Set(), scores: new Set() };
  let lastDate: PageNode | undefined;
  let previous: PageNode | undefined;
  let [nameEnd, timeEnd, scoreEnd, editEnd] = [0, 0, 0, 0];
  for (let index = 1; index < page.nodes.length; index++) {
    const node = page.nodes[index] as PageNode;
    if (node.size === 0 || node.hidden || skipped.has(node) || (!isText(node) && isAtom(node))) index = node.end - 1;
    else if (!isText(node)) {
      // A button that holds a text is the preview of another post.
      if (node.size > LONGEST_DATE_LINE && /(?:^|\s)btn(?:\s|$)/.test(node.className)) index = node.end - 1;
      if (node.size > 4 * LONGEST_NAME) continue;
      if (named.has(node) || (node.size <= LONGEST_NAME && isNameElement(node))) nameEnd = node.end;
      if (scored.has(node) || (node.id !== '' && VOTES_ID.test(node.id))) scoreEnd = node.end;
      if (dated.has(node)) timeEnd = node.end;
    } else if (node.size <= LONGEST_DATE_LINE) {
      const text = squash(node.text);
      const date = MAY_BE_DATE.test(text) ? dateIn(text) || (index < timeEnd ? text : '') : '';
      if (date) {
        const above = previous?.text ?? '';
        const label =
          (/\d/.test(above) || above.trim().length > LONGEST_LABEL ? '' : above) + text.slice(0, text.indexOf(date));
        // The date of an edit serves only where the line has no other.
        const isEdit = index < editEnd || (/edited/i.test(label) && lastDate && lineOf(lastDate) === lineOf(node));
        if (!isEdit && !OTHER_EVENT.test(label)) {
          marks.dates.add(node);
          lastDate = node;
        }
      } else if (index < scoreEnd && SCORE.test(text)) marks.scores.add(node);
      else if (index < nameEnd && (mayBeName(text) || EMOJI_NAME.test(text))) {
        // A name under "edited" is that of the last to change the post.
        if (index >= editEnd) marks.names.add(node);
        nameEnd = 0;
      } else if (previous && text[0] === '@' && isHandleOf(previous, node)) marks.names.add(previous);
      if (/^(?:last )?edited\b/i.test(text))
        editEnd = closest(node.parent, ({ className }) => AUTHOR_CARD.test(className), 4)?.end ?? 0;
      previous = node;
    } else previous = undefined;
  }
  return marks;
}

/** A social site sets a member's handle after the name, and links both to one page. */
function isHandleOf(name: PageNode, handle: PageNode): boolean {
  const [own, other] = [name, handle].map(({ parent }) => {
    const link = closest(parent, ({ tag }) => tag === 'a', 4);
    return link && attribute(link, 'href');
  });
  return Boolean(own) && own === other && mayBeName(squash(name.text ?? ''));
}

function isNameElement(element: PageElement): boolean {
  if (element.tag === 'a')
    return AUTHOR_CLASS.test(element.className) || isProfileUrl(attribute(element, 'href') ?? '');
  const property = attribute(element, 'itemprop');
  // A breadcrumb and a product have a `name` too.
  return property === 'author' || (property === 'name' && closest(element.parent, isPerson, 4) !== undefined);
}

const isPerson = (element: PageElement): boolean =>
  attribute(element, 'itemprop') === 'author' || /Person$/.test(attribute(element, 'itemtype') ?? '');
