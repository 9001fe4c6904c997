// Pairs footnote marks with their notes, by where the marks lead or what they hold.
import { attribute, styleOf } from './snapshot/dom.ts';
import {
  contains,
  headingLevel,
  isElement,
  type Kind,
  type Page,
  type PageElement,
  type PageNode,
} from './snapshot/nodes.ts';
import {
  closest,
  elementsOfKind,
  find,
  findAll,
  nextSibling,
  previousSibling,
  squash,
  textIn,
} from './snapshot/query.ts';
import { isInlineNote } from './snapshot/reach.ts';
import { targetFinder } from './snapshot/targets.ts';

export interface Footnote {
  label: string;
  element: PageElement;
  references: PageElement[];
  /** The note's own number and back links, which `[^n]:` replaces. */
  markers: PageElement[];
  /** It stands in the sentence with its mark, and is written at the end. */
  isInLine: boolean;
  /** Its words, where they are in an attribute of the mark. */
  stated: string | undefined;
}

export interface Footnotes {
  references: Map<PageElement, Footnote>;
  definitions: Map<PageElement, Footnote>;
  /** The labels of margin notes, which stand inside their sentence. */
  inline: Map<PageElement, string>;
  /** Margin notes that the page has at its end too. */
  copies: Set<PageElement>;
}

const MARK = /^[[(（]?\s*(\d{1,4}|[a-z]|[ivx]{1,5}|[*†‡§]{1,3}|(?:note|nb|注|註) ?\d{1,3})\s*[\])）]?$/i;
const BACK_LINK = /^(?:[\^↑↩⤴←\p{Mn}\s\d]*|[a-z]{1,2}|\[?[\d.]+\]?|back|return|jump up.*)$/iu;
const LONGEST_NOTE = 5000;

const NOTE_NAME = /note|(?<![a-z])fn|cite/i;
const SHORTEST_NOTE = 8;
const SHORTEST_MARGIN_PX = 60;
const NOTE_ATTRIBUTES = ['data-footnote', 'data-note', 'data-tooltip', 'data-content', 'data-text', 'title'];
const TARGET_ATTRIBUTES = [
  'aria-describedby',
  'aria-controls',
  'aria-details',
  'popovertarget',
  'data-target',
  'data-footnote-id',
  'onclick',
];

const mayBeMark = ({ tag, className }: Omit<Kind, 'elements'>): boolean =>
  tag === 'a' || (className !== '' && /^(?:sup|span|button)$/.test(tag) && NOTE_NAME.test(className));

export function findFootnotes(page: Page): Footnotes {
  const footnotes: Footnotes = { references: new Map(), definitions: new Map(), inline: new Map(), copies: new Set() };
  const labels = new Set<string>();
  const byId = targetFinder(page);
  // A note's link back to its mark looks like a mark itself.
  const isTaken = (outer: PageElement) =>
    outer.construct === 'code' || footnotes.definitions.has(outer) || footnotes.references.has(outer);

  for (const element of elementsOfKind(page, mayBeMark)) {
    if (element.size > 10 || element.size === 0 || element.hidden) continue;
    const text = textIn(page, element);
    const mark = MARK.exec(text)?.[1];
    if (!mark || !isRaised(page, element, text) || closest(element, isTaken, 8)) continue;

    const numbers: PageElement[] = [];
    const target = targetOf(element, byId);
    const linked =
      target &&
      target.index > element.index &&
      !contains(element, target) &&
      !(target.hidden && target.parent === element.parent)
        ? noteAt(page, target, numbers)
        : undefined;
    const holder = linked && !contains(linked, element) ? linked : noteBeside(page, element, target);
    const stated = holder ? undefined : statedNote(page, element);
    if (!holder && !stated) continue;
    let note = holder && footnotes.definitions.get(holder);
    if (!note) {
      let label = /^\w+$/.test(mark) ? mark.toLowerCase() : `n${labels.size + 1}`;
      if (labels.has(label)) label = `${label}-${labels.size + 1}`;
      labels.add(label);
      const markers = holder ? [...numbers, ...markersIn(page, holder, mark)] : [];
      note = {
        label,
        element: holder ?? element,
        references: [],
        markers,
        isInLine: holder !== linked || !holder,
        stated,
      };
      if (holder) footnotes.definitions.set(holder, note);
    }
    // Brackets often stand outside the link.
    const outer = element.parent?.tag === 'sup' && MARK.test(textIn(page, element.parent)) ? element.parent : element;
    note.references.push(outer);
    footnotes.references.set(outer, note);
  }

  let number = 0;
  for (const element of page.elements.filter((each) => isInlineNote(each) || isInMargin(page, each))) {
    const isAlone = element.size === element.parent?.size;
    if (element.hidden || element.size < 4 || isAlone || closest(element, isTaken, 1)) continue;
    if (find(page, element, (part) => footnotes.references.has(part))) continue;
    const before = previousSibling(page, element);
    const cited = before && isElement(before) ? footnotes.references.get(before) : undefined;
    if (cited && gistOf(page, cited.element) === gistOf(page, element)) footnotes.copies.add(element);
    else {
      do number++;
      while (labels.has(String(number)));
      footnotes.inline.set(element, String(number));
    }
  }
  return footnotes;
}

export const isMark = (page: Page, element: PageElement): boolean =>
  element.size <= 10 && MARK.test(textIn(page, element).replace(/\.$/, ''));

/** A note's words, without its number and its back link. */
const gistOf = (page: Page, note: PageElement): string =>
  textIn(page, note).replace(/^[\d\s.:[\]^]+|\s|[↩↑]|\p{Mn}/gu, '');

/** Where a mark leads: by its link, by what its script is told, or by the id that pairs with its own. */
function targetOf(mark: PageElement, byId: (id: string) => PageElement | undefined): PageElement | undefined {
  const href = attribute(mark, 'href') ?? '';
  const fragment = href.split('#')[1];
  if (fragment) return byId(fragment) ?? byId(decoded(fragment));
  const stated = [
    href.startsWith('javascript:') ? href : '',
    ...TARGET_ATTRIBUTES.map((name) => attribute(mark, name)),
  ];
  const paired = [mark.id, mark.parent?.id].map((id) =>
    id?.includes('ref') ? id.replace(/[-_]?ref(?:erence)?/, '') : '',
  );
  return [...stated, ...paired]
    .join(' ')
    .match(/[\w:-]+/g)
    ?.filter((name) => /\d/.test(name))
    .map(byId)
    .find(Boolean);
}

/** A note that is hidden in its mark or right after it, until the reader points at the mark. */
function noteBeside(page: Page, mark: PageElement, target: PageElement | undefined): PageElement | undefined {
  const isNote = (node: PageNode | undefined): node is PageElement =>
    node !== undefined && isElement(node) && node.hidden && node.size >= SHORTEST_NOTE && node.size <= LONGEST_NOTE;
  const inner = find(page, mark, isNote);
  if (inner) return NOTE_NAME.test(`${mark.className} ${inner.className}`) ? inner : undefined;
  const next = nextSibling(
    page,
    mark.parent?.size === mark.size && !mark.parent.breaksLine && !nextSibling(page, mark) ? mark.parent : mark,
  );
  return isNote(next) && (/note/i.test(next.className) || next === target) ? next : undefined;
}

/** A note that a script shows from an attribute of its mark. */
function statedNote(page: Page, mark: PageElement): string | undefined {
  if (
    !/note|(?<![a-z])fn/i.test(mark.className) ||
    /^[^#j]|^#./.test(attribute(mark, 'href') ?? '') ||
    find(page, mark, ({ tag }) => tag === 'a')
  )
    return undefined;
  const note = NOTE_ATTRIBUTES.map((name) => attribute(mark, name)).find(Boolean) ?? '';
  const words = squash(note.replace(/<\/?[a-z][^<>]*>/gi, ''));
  return words.length >= 2 * SHORTEST_NOTE && words.length <= LONGEST_NOTE ? words : undefined;
}

/** A sentence that is floated out of the paragraph which holds it, into the margin. */
function isInMargin(page: Page, element: PageElement): boolean {
  if (
    element.display !== 'block' ||
    element.breaksLine ||
    element.size < 2 * SHORTEST_NOTE ||
    element.parent?.tag !== 'p'
  )
    return false;
  const side = styleOf(page, element, 'float');
  return /left|right/.test(side) && Number.parseFloat(styleOf(page, element, `margin-${side}`)) < -SHORTEST_MARGIN_PX;
}

function decoded(fragment: string): string {
  return new URLSearchParams(`id=${fragment}`).get('id') ?? fragment;
}

function isRaised(page: Page, link: PageElement, text: string): boolean {
  if (
    text.startsWith('[') ||
    /note|fn|cite/i.test(`${link.className} ${link.role} ${link.id} ${attribute(link, 'rel')}`)
  )
    return true;
  return Boolean(closest(link, ({ tag }) => tag === 'sup', 2) ?? find(page, link, ({ tag }) => tag === 'sup'));
}

/** The element that holds the note's text: the target, the block around an anchor, or the block after a number. */
function noteAt(page: Page, target: PageElement, markers: PageElement[]): PageElement | undefined {
  let holder = closest(target, ({ breaksLine, tag }) => breaksLine && tag !== 'a', 4);
  if (holder && holder.size <= 6) {
    const next = nextSibling(page, holder);
    if (!next || !isElement(next)) return undefined;
    markers.push(holder);
    holder = next;
  }
  if (!holder?.parent || holder.size > LONGEST_NOTE || holder.construct === 'code' || headingLevel(holder) > 0)
    return undefined;
  // An anchor in the middle of a block starts one of several notes in it, which cannot be told apart.
  const before = contains(holder, target) ? page.nodes.slice(holder.index, target.index) : [];
  const hasOthers = target !== holder && !target.breaksLine && find(page, holder, ({ tag }) => tag === 'br');
  return hasOthers || before.some((node) => !isElement(node) && node.size > 2) ? undefined : holder;
}

function markersIn(page: Page, note: PageElement, mark: string): PageElement[] {
  const lead = page.nodes.slice(note.index, note.end).find((node) => !isElement(node) && /\w/.test(node.text));
  return findAll(page, note, (part) => {
    if (part.size === 0 || part.size === note.size) return false;
    if (/backlink|backref/i.test(`${part.className} ${part.role}`)) return true;
    if (part.size > 16) return false;
    const text = textIn(page, part);
    const isOwnNumber = lead && contains(part, lead) && MARK.exec(text.replace(/\.$/, ''))?.[1] === mark;
    return (
      Boolean(isOwnNumber) ||
      (part.tag === 'a' &&
        attribute(part, 'href')?.includes('#') === true &&
        !attribute(part, 'href')?.startsWith('http') &&
        BACK_LINK.test(text))
    );
  });
}
