// Pairs footnote marks with their notes, by where the marks link to.
import { attribute } from './snapshot/dom.ts';
import { contains, headingLevel, isElement, type Page, type PageElement } from './snapshot/nodes.ts';
import { closest, elementsOfKind, find, findAll, nextSibling, textIn } from './snapshot/query.ts';
import { isInlineNote } from './snapshot/reach.ts';
import { targetFinder } from './snapshot/targets.ts';

export interface Footnote {
  label: string;
  element: PageElement;
  references: PageElement[];
  /** The note's own number and back links, which `[^n]:` replaces. */
  markers: PageElement[];
}

export interface Footnotes {
  references: Map<PageElement, Footnote>;
  definitions: Map<PageElement, Footnote>;
  /** The labels of margin notes, which stand inside their sentence. */
  inline: Map<PageElement, string>;
}

const MARK = /^[[(（]?\s*(\d{1,4}|[a-z]|[ivx]{1,5}|[*†‡§]{1,3}|(?:note|nb|注|註) ?\d{1,3})\s*[\])）]?$/i;
const BACK_LINK = /^(?:[\^↑↩⤴←\p{Mn}\s\d]*|[a-z]{1,2}|\[?[\d.]+\]?|back|return|jump up.*)$/iu;
const LONGEST_NOTE = 5000;

export function findFootnotes(page: Page): Footnotes {
  const footnotes: Footnotes = { references: new Map(), definitions: new Map(), inline: new Map() };
  const labels = new Set<string>();
  const byId = targetFinder(page);
  // A note's link back to its mark looks like a mark itself.
  const isInNote = (link: PageElement) =>
    closest(link, (outer) => outer.construct === 'code' || footnotes.definitions.has(outer), 8);

  for (const element of elementsOfKind(page, ({ tag }) => tag === 'a')) {
    if (element.size > 10 || element.size === 0 || element.hidden) continue;
    const fragment = attribute(element, 'href')?.split('#')[1];
    if (!fragment) continue;
    const text = textIn(page, element);
    const mark = MARK.exec(text)?.[1];
    if (!mark || !isRaised(page, element, text) || isInNote(element)) continue;

    const target = byId(fragment) ?? byId(decoded(fragment));
    const numbers: PageElement[] = [];
    const holder = target && target.index > element.index ? noteAt(page, target, numbers) : undefined;
    if (!holder || contains(holder, element)) continue;
    let note = footnotes.definitions.get(holder);
    if (!note) {
      let label = /^\w+$/.test(mark) ? mark.toLowerCase() : `n${labels.size + 1}`;
      if (labels.has(label)) label = `${label}-${labels.size + 1}`;
      labels.add(label);
      note = { label, element: holder, references: [], markers: [...numbers, ...markersIn(page, holder, mark)] };
      footnotes.definitions.set(holder, note);
    }
    // Brackets often stand outside the link.
    const outer = element.parent?.tag === 'sup' && MARK.test(textIn(page, element.parent)) ? element.parent : element;
    note.references.push(outer);
    footnotes.references.set(outer, note);
  }
  let number = 0;
  for (const element of elementsOfKind(page, isInlineNote)) {
    if (
      element.hidden ||
      element.size < 4 ||
      element.size === element.parent?.size ||
      footnotes.definitions.has(element)
    )
      continue;
    if (footnotes.references.has(element) || find(page, element, (part) => footnotes.references.has(part))) continue;
    do number++;
    while (labels.has(String(number)));
    footnotes.inline.set(element, String(number));
  }
  return footnotes;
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
