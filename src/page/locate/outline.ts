// The page reduced to what scoring needs: its lines, and the tree of boxes that group them.
import type { PageBlock } from '../blocks.ts';
import { attribute } from '../snapshot/dom.ts';
import { headingLevel, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { type Amounts, type Box, buildBoxes } from './boxes.ts';
import { LANDMARKS, Mark } from './landmarks.ts';
import { type Named, NameTable } from './names.ts';
import type { ThreadLines } from './threads.ts';
import { readWording, type Wording } from './wording.ts';

/** A visible block, or a whole menu. Its own `names` and `marks` are those of the inline elements that it starts in. */
export interface Line extends Amounts, Named {
  index: number;
  /** For a menu, a block that sums up its entries. */
  block: PageBlock;
  /** How many visible blocks it stands for. */
  span: number;
  wording: Wording;
  level: number;
  /** The smallest box that holds it. */
  box: Box;
  /** The smallest box that holds it and another line, or the root. */
  group: Box;
  /** The marks of everything around it. */
  zone: number;
  /** The first line that begins with the same text; that line counts the `copies`. */
  original: number;
  copies: number;
  /** What it is to its post, that post's place in its thread, and the thread. */
  part: number;
  post: number;
  thread: ThreadLines | undefined;
}

export interface Outline {
  root: Box;
  /** Parents come before their children. */
  boxes: Box[];
  lines: Line[];
  names: string[];
}

const MOST_INLINES = 3;
/** A line's first few words could be a label, so they are not prose yet. */
const LABEL_WORDS = 5;
const COMPARED_LENGTH = 80;
/** Some frameworks put the whole page in a form, and old pages put it in a cell. */
const WRAPPER_MARKS = (LANDMARKS | Mark.content) & ~(Mark.form | Mark.cell);

export function outlineOf(page: Page, blocks: PageBlock[]): Outline {
  const visible = blocks.filter((block) => block.kind !== 'hidden');
  const table = new NameTable();
  const { boxes, homes, menus } = buildBoxes(page, visible, table);
  const root = boxes[0] as Box;
  const lines: Line[] = [];
  const lineAt = new Int32Array(visible.length + 1);
  const originals = new Map<string, Line>();

  for (let at = 0; at < visible.length; ) {
    const box = homes[at] as Box;
    const span = menus.has(box) ? box.end - at : 1;
    const block = span > 1 ? sumUp(box, visible) : (visible[at] as PageBlock);
    const line = readLine(block, span, lines.length, box, table);
    const key = block.text.slice(0, COMPARED_LENGTH);
    const original = originals.get(key);
    if (original) {
      original.copies++;
      line.original = original.index;
      line.echoes = line.words;
    } else originals.set(key, line);
    add(box, line);
    let weight = line.prose;
    for (let outer: Box | null = line.group; outer && weight > line.prose / 8; outer = outer.parent, weight /= 2) {
      outer.density += weight;
    }
    at += span;
    lineAt[at] = lines.push(line);
  }

  for (let index = boxes.length - 1; index > 0; index--) add((boxes[index] as Box).parent as Box, boxes[index] as Box);
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index] as Box;
    const isWrapper = box.prose > 0.7 * root.prose || box === root;
    box.zone = (box.parent?.zone ?? 0) | (isWrapper ? box.marks & WRAPPER_MARKS : box.marks);
    box.start = lineAt[box.start] as number;
    box.end = lineAt[box.end] as number;
  }
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    line.zone = line.box.zone | line.marks;
  }
  return { root, boxes, lines, names: table.names };
}

function add(sum: Amounts, part: Amounts): void {
  sum.words += part.words;
  sum.linkWords += part.linkWords;
  sum.prose += part.prose;
  sum.echoes += part.echoes;
  sum.images += part.images;
  sum.headings += part.headings;
  sum.prices += part.prices;
}

function sumUp({ start, end, elements }: Box, visible: PageBlock[]): PageBlock {
  const element = elements[0] as PageElement;
  const { index } = visible[start] as PageBlock;
  let [text, size, linkSize, controlSize, links] = ['', 0, 0, 0, 0];
  for (let at = start; at < end; at++) {
    const entry = visible[at] as PageBlock;
    if (entry.text) text += text ? ` ${entry.text}` : entry.text;
    size += entry.size;
    linkSize += entry.linkSize;
    controlSize += entry.controlSize;
    links += entry.links;
  }
  return { index, kind: 'text', element, first: element, text, size, linkSize, controlSize, links, images: 0 };
}

function readLine(block: PageBlock, span: number, index: number, box: Box, table: NameTable): Line {
  const { size, element } = block;
  const wording = readWording(block.text);
  const { words } = wording;
  const isAlone = box.end - box.start === span;
  const level =
    headingLevel(element) || (isAlone && element.parent && box.elements.length > 1 ? headingLevel(element.parent) : 0);
  const linkWords = size && Math.round((words * block.linkSize) / size);
  const controlWords = size && Math.round((words * block.controlSize) / size);
  const line: Line = {
    index,
    block,
    span,
    wording,
    level,
    box,
    group: isAlone ? (box.parent ?? box) : box,
    marks: 0,
    names: [],
    zone: 0,
    original: index,
    copies: 1,
    part: 0,
    post: -1,
    thread: undefined,
    words,
    linkWords,
    prose: level || span > 1 ? 0 : Math.max(0, words - linkWords - controlWords - LABEL_WORDS),
    echoes: 0,
    images: block.images,
    headings: level ? 1 : 0,
    prices: wording.hasCurrency && wording.digits > 0 && words < 12 ? 1 : 0,
  };
  let inline = block.first.parent;
  for (let count = 0; inline && inline.index > element.index && count < MOST_INLINES; inline = inline.parent, count++) {
    if (inline.size * 3 >= size) table.read(inline, line);
  }
  return line;
}

export const holds = (box: Box, line: Line): boolean => box.start <= line.index && line.index < box.end;
/** The page has the line's text more than once, before it or after. */
export const isRepeated = ({ copies, echoes }: Line): boolean => copies > 1 || echoes > 0;
export const linkShare = ({ words, linkWords }: Amounts): number => (words ? linkWords / words : 0);
export const wordsIn = (lines: Line[]): number => lines.reduce((sum, { words }) => sum + words, 0);
export const isControl = ({ block, level }: Line): boolean => !level && block.controlSize * 2 > block.size;

/** Where the link leads that the line starts in. */
export function openingHref({ block }: Line): string | undefined {
  const link = closest(block.first.parent, ({ tag }) => tag === 'a', 3);
  return (link && attribute(link, 'href')) ?? undefined;
}

export const linksAway = (line: Line): boolean => line.linkWords > 0 && !openingHref(line)?.startsWith('#');
