// Finds text that is on the page twice only for the sake of its layout. Any other repeat is data, and stays.
import type { PageBlock } from './blocks.ts';
import { isWritten, Place } from './places.ts';
import { attribute } from './snapshot/dom.ts';
import { contains, type Page, type PageElement } from './snapshot/nodes.ts';

const CLONE = /clone|duplicate/;
const LAYOUT_NAME =
  /clone|duplicate|(?<![a-z])(?:mobile|desktop|tablet|print|narrow|wide|pc|(?:hidden|visible|hide|show)-(?:for|on|xs|sm|md|lg|xl)|d-(?:\w\w-)?none|\w+:hidden)(?![a-z])/g;
/** One layout may add a button or a label. */
const LEAST_SHARED = 0.9;
/** A short text may be a value that two rows share, unless both are marked for a layout. */
const SHORTEST_COPY = 40;
const SHORTEST_ARTICLE = { blocks: 3, size: 400 };

interface Branch {
  /** The outermost element around the block that does not hold its twin. */
  top: PageElement;
  /** The outermost one on the way there that is marked for a layout, and all such marks. */
  marked: PageElement | undefined;
  marks: string;
}

function marksOf(element: PageElement): string {
  if (!element.attributed) return '';
  const names = `${element.className} ${element.id}`.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();
  const isMuted = attribute(element, 'aria-hidden') === 'true' || attribute(element, 'inert') !== null;
  return (names.match(LAYOUT_NAME)?.join() ?? '') + (isMuted ? 'muted' : '');
}

/** Undefined in a tab or a closed panel: those may agree, and each has its label. */
function branchOf(page: Page, { element }: PageBlock, twin: PageBlock): Branch | undefined {
  let branch: Branch | undefined;
  for (let top: PageElement | null = element; top && !contains(top, twin.element); top = top.parent) {
    if (top.collapsed || page.tabLabels.has(top)) return undefined;
    const marks = marksOf(top);
    branch = { top, marked: marks ? top : branch?.marked, marks: (branch?.marks ?? '') + marks };
  }
  return branch;
}

export function markCopies(page: Page, blocks: PageBlock[], places: Uint8Array): void {
  const isOpen = ({ index, text }: PageBlock) => text !== '' && isWritten(places[index]);
  const written = blocks.filter(isOpen);
  const counts = new Map<string, number>();
  for (const { text } of written) counts.set(text, (counts.get(text) ?? 0) + 1);
  const total = sizeOf(written);
  const tried = new Set<PageElement>();

  /** If all but a little of `holder` is written elsewhere too, that part of it goes. */
  function dropIfCopy(holder: PageElement, member: PageBlock, isEnough: (copies: PageBlock[]) => boolean): void {
    if (tried.has(holder)) return;
    tried.add(holder);
    const inside = blocksAround(blocks, member, holder).filter(isOpen);
    const own = new Map<string, number>();
    for (const { text } of inside) own.set(text, (own.get(text) ?? 0) + 1);
    const copies = inside.filter(({ text }) => (counts.get(text) ?? 0) >= 2 * (own.get(text) ?? 0));
    if (sizeOf(copies) < LEAST_SHARED * sizeOf(inside) || !isEnough(copies)) return;
    for (const { index, text } of copies) {
      places[index] = Place.copy;
      counts.set(text, (counts.get(text) ?? 0) - 1);
    }
  }

  const latest = new Map<string, PageBlock>();
  for (const block of counts.size < written.length ? written : []) {
    const twin = latest.get(block.text);
    const first = twin && isOpen(block) && isOpen(twin) && branchOf(page, twin, block);
    const second = first && branchOf(page, block, twin);
    if (first && second && first.marks !== second.marks) {
      const isEnough = (copies: PageBlock[]) => Boolean(first.marks && second.marks) || sizeOf(copies) >= SHORTEST_COPY;
      // A carousel that loops has a clone of its last slide before its first.
      if (first.marked && (!second.marked || CLONE.test(first.marks))) dropIfCopy(first.marked, twin, isEnough);
      else if (second.marked) dropIfCopy(second.marked, block, isEnough);
    } else if (first && second && first.top.kind !== second.top.kind) {
      // Records that agree are marked up alike; a whole article in another wrapper is another layout.
      dropIfCopy(second.top, block, (copies) => isArticle(copies, total));
    }
    if (isOpen(block)) latest.set(block.text, block);
  }
  markPreviews(
    written.filter((block) => isOpen(block) && block.controlSize < block.size),
    places,
  );
}

const sizeOf = (blocks: PageBlock[]): number => blocks.reduce((sum, { size }) => sum + size, 0);

const isArticle = (copies: PageBlock[], total: number): boolean =>
  copies.length >= SHORTEST_ARTICLE.blocks && sizeOf(copies) >= Math.max(SHORTEST_ARTICLE.size, total / 3);

function blocksAround(blocks: PageBlock[], member: PageBlock, holder: PageElement): PageBlock[] {
  const isInside = (block: PageBlock | undefined) => block !== undefined && contains(holder, block.first);
  let [from, to] = [member.index, member.index + 1];
  while (isInside(blocks[from - 1])) from--;
  while (isInside(blocks[to])) to++;
  return blocks.slice(from, to);
}

const COMPARED_LENGTH = 20;
const SHORTEST_PREVIEW = 40;
const LONGEST_PREVIEW = 12;
/** The dots of a cut, and the label of the control after them. */
const CUT = /(?:\.{3}|…+)[^\d…]{0,14}$/;
const LONGEST_CUT = 20;
/** Without dots, only so long a text is surely cut, rather than a line that the next one builds on. */
const SHORTEST_UNMARKED = 200;

/** A "read more" control leaves a text on the page twice: cut short, and then whole. */
function markPreviews(blocks: PageBlock[], places: Uint8Array): void {
  const lastSeen = new Map<string, number>();
  blocks.forEach(({ text }, at) => {
    if (text.length < COMPARED_LENGTH) return;
    const opening = text.slice(0, COMPARED_LENGTH);
    const earlier = lastSeen.get(opening) ?? -Infinity;
    lastSeen.set(opening, at);
    if (at - earlier > LONGEST_PREVIEW) return;
    const run = blocks.slice(earlier, at);
    if (isPreview(run, blocks.slice(at, at + run.length))) for (const { index } of run) places[index] = Place.preview;
  });
}

function isPreview(run: PageBlock[], whole: PageBlock[]): boolean {
  const [last, full] = [run.at(-1) as PageBlock, whole[run.length - 1]];
  const differs = (block: PageBlock, at: number) =>
    block.kind !== 'text' ||
    block.images > 0 ||
    block.linkSize > (whole[at]?.linkSize ?? 0) + LONGEST_CUT ||
    (block !== last && block.text !== whole[at]?.text);
  if (!full || full.text === last.text || run.some(differs)) return false;
  const start = (last.text.slice(0, -LONGEST_CUT) + last.text.slice(-LONGEST_CUT).replace(CUT, '')).trimEnd();
  const size = sizeOf(run) - last.size + start.length;
  // Lines of one list or log may well begin alike.
  const isListed = last.element.kind === full.element.kind && last.element.parent === full.element.parent;
  const isCut = start === last.text ? size >= SHORTEST_UNMARKED && !isListed : size >= SHORTEST_PREVIEW;
  return isCut && full.text.startsWith(start);
}
