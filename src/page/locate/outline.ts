// The page reduced to what scoring needs: its visible blocks, and the tree of boxes that group them.
import type { PageBlock } from '../blocks.ts';
import { headingLevel, type Page, type PageElement } from '../snapshot/nodes.ts';
import { LANDMARKS, Mark, markReader } from './landmarks.ts';
import { readWording, type Wording } from './wording.ts';

/** Sums over lines. */
export interface Amounts {
  words: number;
  linkWords: number;
  /** Words that read as running text. */
  prose: number;
  images: number;
  headings: number;
}

/** An element that holds blocks, together with the wrappers that hold the same ones. */
export interface Box extends Amounts {
  index: number;
  parent: Box | null;
  /** Outermost first. */
  elements: PageElement[];
  depth: number;
  /** Its lines are `start` up to `end`. */
  start: number;
  end: number;
  marks: number;
  /** Its own marks and its ancestors'. A hint on a box with most of the page's prose says nothing, and is left out. */
  zone: number;
  /** Prose in it, counting less with each level down. */
  density: number;
}

/** A visible block. */
export interface Line extends Amounts {
  index: number;
  block: PageBlock;
  wording: Wording;
  level: number;
  /** The smallest box that holds it. */
  box: Box;
  /** The smallest box that holds it and another line, or the root. */
  group: Box;
  /** The marks of what holds only this line, the inline elements that it starts in included. */
  marks: number;
  zone: number;
  /** Those inline elements, innermost first. */
  inlines: PageElement[];
}

export interface Outline {
  root: Box;
  /** Parents come before their children. */
  boxes: Box[];
  lines: Line[];
}

const MOST_INLINES = 3;
/** A line's first few words could be a label, so they are not prose yet. */
const LABEL_WORDS = 5;

export function outlineOf(page: Page, blocks: PageBlock[]): Outline {
  const visible = blocks.filter((block) => block.kind !== 'hidden');
  const marksOf = markReader();
  const { boxes, boxAt } = buildBoxes(page, visible, marksOf);
  const root = boxes[0] as Box;
  const lines = visible.map((block, index) =>
    readLine(block, index, boxes[boxAt[block.element.index] as number] as Box, marksOf),
  );

  for (const line of lines) {
    add(line.box, line);
    let weight = line.prose;
    for (let box: Box | null = line.group, level = 0; box && level < 3; box = box.parent, level++, weight /= 2) {
      box.density += weight;
    }
  }
  for (let index = boxes.length - 1; index > 0; index--) add(boxes[index]?.parent as Box, boxes[index] as Box);
  for (const box of boxes) {
    const isWrapper = box.prose > 0.7 * root.prose || box === root;
    box.zone = (box.parent?.zone ?? 0) | (isWrapper ? box.marks & WRAPPER_MARKS : box.marks);
  }
  for (const line of lines) line.zone = line.box.zone | (line.inlines.length ? line.marks : 0);
  return { root, boxes, lines };
}

/** Some frameworks put the whole page in a form, and old pages put it in a cell. */
const WRAPPER_MARKS = (LANDMARKS | Mark.content) & ~(Mark.form | Mark.cell);

function add(sum: Amounts, part: Amounts): void {
  sum.words += part.words;
  sum.linkWords += part.linkWords;
  sum.prose += part.prose;
  sum.images += part.images;
  sum.headings += part.headings;
}

type MarksOf = (element: PageElement) => number;

function buildBoxes({ nodes, elements }: Page, visible: PageBlock[], marksOf: MarksOf) {
  const starts = new Int32Array(nodes.length).fill(-1);
  const ends = new Int32Array(nodes.length);
  for (let index = 0; index < visible.length; index++) {
    let element: PageElement | null = (visible[index] as PageBlock).element;
    for (; element && starts[element.index] === -1; element = element.parent) starts[element.index] = index;
    element = (visible[visible.length - 1 - index] as PageBlock).element;
    for (; element && ends[element.index] === 0; element = element.parent) ends[element.index] = visible.length - index;
  }

  const boxes: Box[] = [];
  const boxAt = new Int32Array(nodes.length);
  for (let index = 0; index < elements.length; index++) {
    const element = elements[index] as PageElement;
    const end = ends[element.index] as number;
    if (end === 0 && index > 0) continue;
    const start = Math.max(0, starts[element.index] as number);
    let box = element.parent ? (boxes[boxAt[element.parent.index] as number] as Box) : null;
    if (box && box.start === start && box.end === end) box.elements.push(element);
    else {
      box = newBox(boxes.length, box, element, start, end);
      boxes.push(box);
    }
    // The body's classes describe the whole page.
    if (index > 0) box.marks |= marksOf(element);
    boxAt[element.index] = box.index;
  }
  return { boxes, boxAt };
}

function newBox(index: number, parent: Box | null, element: PageElement, start: number, end: number): Box {
  const depth = parent ? parent.depth + 1 : 0;
  const elements = [element];
  // biome-ignore format: one line a kind of field
  return {
    index, parent, elements, depth, start, end, marks: 0, zone: 0,
    density: 0, words: 0, linkWords: 0, prose: 0, images: 0, headings: 0,
  };
}

function readLine(block: PageBlock, index: number, box: Box, marksOf: MarksOf): Line {
  const wording = readWording(block.text);
  const { words } = wording;
  const isAlone = box.end - box.start === 1;
  const group = isAlone ? (box.parent ?? box) : box;
  let marks = isAlone ? box.marks : 0;

  const inlines: PageElement[] = [];
  let inline = block.first.parent;
  for (; inline && inline.index > block.element.index && inlines.length < MOST_INLINES; inline = inline.parent) {
    if (inline.size * 3 < block.size) continue;
    inlines.push(inline);
    marks |= marksOf(inline);
  }

  let level = headingLevel(block.element);
  if (isAlone) for (const element of box.elements) level ||= headingLevel(element);
  const linkWords = block.size ? (words * block.linkSize) / block.size : 0;
  const plainWords = block.size ? words - linkWords - (words * block.controlSize) / block.size : 0;
  const prose = level ? 0 : Math.max(0, plainWords - LABEL_WORDS);
  const { images } = block;
  const headings = level ? 1 : 0;
  return {
    index,
    block,
    wording,
    level,
    box,
    group,
    marks,
    zone: 0,
    inlines,
    words,
    linkWords,
    prose,
    images,
    headings,
  };
}

export const holds = (box: Box, line: Line): boolean => box.start <= line.index && line.index < box.end;
export const linkShare = ({ words, linkWords }: Amounts): number => (words ? linkWords / words : 0);
