// Content that arrives when it is scrolled to: empty sections that fill, and lists that grow at either end.
import { attribute, boxOf, styleOf } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest, find, nextSibling, previousSibling, textIn } from '../snapshot/query.ts';
import { isRow } from '../table/aria.ts';
import { warning } from '../warnings.ts';
import type { Area, ScrollGap } from './gap.ts';
import { areRecords, heightOf, itemsOf } from './track.ts';
import { LOADING_TEXT } from './wording.ts';

const LEAST_SECTION_PX = 80;
const LEAST_ITEMS = 5;
const LEAST_PAGE = 20;
const SECTION = /^(?:div|section|article|li|\w+-[\w-]+)$/;
const MEDIA = /^(?:img|picture|svg|video|audio|iframe|embed|object|input|textarea|ins|script)$/;
const LOADER_NAME = /sentinel|load(?:er|ing|[-_]?more)|spinner|infinite|skeleton|shimmer/i;
const PLACEHOLDER_NAME = /lazy|placeholder|skeleton|shimmer|loading|defer|cloak/i;
const NOT_TEXT =
  /(?:^|[^a-z])(?:ads?|gpt|dfp)(?:[^a-z]|$)|advert|banner|sponsor|spacer|image|img|photo|video|player|map/i;

const nameOf = ({ id, className }: PageElement) => `${id} ${className}`;
const isBusy = (element: PageElement) => element.role === 'progressbar' || attribute(element, 'aria-busy') === 'true';
const saysLoading = (page: Page, element: PageElement) =>
  element.size > 0 && element.size < 40 && LOADING_TEXT.test(textIn(page, element));

export function findPlaceholders(area: Area): ScrollGap[] {
  const { page } = area;
  const top = area.top.parent ?? area.top;
  const blanks = new Map<PageElement, PageElement[]>();
  for (let index = top.index + 1; index < top.end; index++) {
    const node = page.nodes[index];
    if (!node?.parent || !isElement(node)) continue;
    const isEmpty = node.size === 0 || (node.breaksLine && node.size < 16 && saysLoading(page, node));
    if (isEmpty || node.hidden || node.construct) index = node.end - 1;
    if (!isEmpty || node.hidden || !isBlankSection(page, node)) continue;
    const siblings = blanks.get(node.parent);
    if (siblings) siblings.push(node);
    else blanks.set(node.parent, [node]);
  }

  return [...blanks].flatMap(([track, empty]): ScrollGap[] => {
    const filled = itemsOf(track).filter((item) => !empty.includes(item));
    const isAwaited = (blank: PageElement) =>
      blank.size > 0 ||
      isBusy(blank) ||
      PLACEHOLDER_NAME.test(nameOf(blank)) ||
      (empty.length > 1 && filled.some((item) => areAlike(item, blank))) ||
      (empty.length > 2 && blank.tag !== 'div');
    const awaited = empty.filter((blank) => isAwaited(blank) && area.holds(blank));
    const [first, last] = [awaited[0], awaited.at(-1)];
    if (!first || !last) return [];
    const isSeries = awaited.length > 1 && filled.every((item) => item.tag === first.tag);
    if (!isSeries)
      return awaited.map((element) => ({
        kind: 'list',
        element,
        track: element,
        isWindowed: false,
        awaits: 'section',
        before: [],
        after: [],
      }));
    const before = filled[0] && first.index < filled[0].index ? [warning('earlier-content')] : [];
    const after = last.index > (filled[0]?.index ?? 0) ? [warning('later-content')] : [];
    return [{ kind: 'list', element: track, track, isWindowed: false, awaits: 'series', before, after }];
  });
}

const firstClass = ({ className }: PageElement) => className.split(' ', 1)[0];

/** Classless `div`s are alike only if they carry the same data. */
const areAlike = (a: PageElement, b: PageElement): boolean =>
  a.tag === b.tag &&
  firstClass(a) === firstClass(b) &&
  (a.tag !== 'div' ||
    a.className !== '' ||
    b.dom.getAttributeNames().some((name) => name.startsWith('data-') && attribute(a, name) !== null));

/** Room in the flow of the page, out of view, with nothing drawn in it. */
function isBlankSection(page: Page, element: PageElement): boolean {
  if (!SECTION.test(element.tag)) return false;
  const box = boxOf(page, element);
  if (!box || heightOf(box) < LEAST_SECTION_PX || box.right - box.left < 240) return false;
  if (
    NOT_TEXT.test(nameOf(element)) ||
    find(page, element, (part) => MEDIA.test(part.tag) || NOT_TEXT.test(nameOf(part)))
  )
    return false;
  const isPainted = (part: PageElement) => styleOf(page, part, 'background-image').includes('url(');
  return (
    !/absolute|fixed/.test(styleOf(page, element, 'position')) && !isPainted(element) && !find(page, element, isPainted)
  );
}

/** The list that is most of the main content, if anything suggests that it has more. */
export function findGrowingLists(area: Area): ScrollGap[] {
  const { page, top } = area;
  const gaps: ScrollGap[] = [];
  const search = (track: PageElement): void => {
    const items = itemsOf(track);
    const gap = items.length >= LEAST_ITEMS && areRecords(items) && area.holds(track) && growthOf(page, track, items);
    if (gap) gaps.push(gap);
    else if (!track.construct) for (const item of items) if (item.size > 0.3 * top.size) search(item);
  };
  search(top);
  return gaps;
}

/** Rows come by the page, so a round number of them in a box that scrolls may not be all. */
export function findGrowingTables({ page, constructs, top, holds }: Area): ScrollGap[] {
  return [...constructs.tables].flatMap(([element, { rows, headRows }]): ScrollGap[] => {
    const count = rows.length - headRows;
    if (count < LEAST_PAGE || (count % 10 !== 0 && count % 25 !== 0) || element.size < 0.3 * top.size) return [];
    const track = closest(rows.at(-1)?.[0]?.element ?? null, isRow, 4)?.parent;
    return track && holds(element) && scrollsInBox(page, track)
      ? [{ kind: 'grid', element, track, isWindowed: false, before: [], after: [] }]
      : [];
  });
}

function growthOf(page: Page, track: PageElement, items: PageElement[]): ScrollGap | undefined {
  // What follows a whole article is another article.
  if (items.some((item) => item.size > 1000 && find(page, item, ({ tag }) => tag === 'h1'))) return undefined;
  const role = closest(track, ({ role }) => role === 'feed' || role === 'log', 2)?.role;
  const edge = (end: 0 | -1) => {
    const beside = end === 0 ? previousSibling : nextSibling;
    const own = track.children.filter(isElement).at(end);
    const outer = beside(page, track) ?? (track.parent ? beside(page, track.parent) : undefined);
    return [own, outer].find(
      (node): node is PageElement => node !== undefined && isElement(node) && isLoader(page, node),
    );
  };
  const [above, loader] = [edge(0), edge(-1)];
  const total = Number(attribute(items[0] as PageElement, 'aria-setsize'));
  const isCounted = total > items.length;
  if (!role && !above && !loader && !isCounted && total !== -1 && !scrollsInBox(page, track)) return undefined;
  const isStated = total === -1 || (loader && (loader.size > 0 || role === 'feed'));
  return {
    kind: 'list',
    element: track,
    track,
    isWindowed: false,
    loader: loader?.size ? loader : undefined,
    before: above?.size ? [warning('earlier-content')] : [],
    after: isCounted ? [warning('partial-list', items.length, total)] : isStated ? [warning('later-content')] : [],
  };
}

function isLoader(page: Page, element: PageElement): boolean {
  if (element.size > 0) return !element.hidden && saysLoading(page, element);
  if (!boxOf(page, element) || MEDIA.test(element.tag)) return false;
  const isSign = (part: PageElement) => isBusy(part) || LOADER_NAME.test(nameOf(part));
  // An observer needs something to watch, and a pixel's height is of no other use.
  return (
    isSign(element) ||
    find(page, element, isSign) !== undefined ||
    /height: ?1px/.test(attribute(element, 'style') ?? '')
  );
}

/** A chat shows no sign of its older turns but that it scrolls in a box of its own. */
function scrollsInBox(page: Page, track: PageElement): boolean {
  const scroller = closest(
    track,
    (outer) =>
      outer !== page.root &&
      outer.dom.scrollHeight > outer.dom.clientHeight + 20 &&
      // A box with a scroll bar of its own hides the browser's.
      (outer.dom.scrollTop > 0 || /auto|scroll/.test(styleOf(page, outer, 'overflow-y'))),
    6,
  );
  if (!scroller || track.size < 0.8 * scroller.size) return false;
  // Sections of a document have headings, and turns and rows do not.
  const items = itemsOf(track);
  return items.filter((item) => find(page, item, ({ tag }) => tag === 'h1' || tag === 'h2')).length < items.length / 2;
}
