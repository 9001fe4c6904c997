// The tree of elements that hold visible blocks, with wrappers and menus folded.
import type { PageBlock } from '../blocks.ts';
import type { Page, PageElement, PageNode } from '../snapshot/nodes.ts';
import { Mark } from './landmarks.ts';
import type { Named, NameTable } from './names.ts';

/** Sums over lines. */
export interface Amounts {
  words: number;
  linkWords: number;
  /** Words that read as running text. */
  prose: number;
  /** Words of lines that the page has already said. */
  echoes: number;
  images: number;
  headings: number;
  prices: number;
}

/** An element that holds blocks, together with the wrappers that hold the same ones. */
export interface Box extends Amounts, Named {
  index: number;
  parent: Box | null;
  /** Outermost first. */
  elements: PageElement[];
  depth: number;
  /** Its lines are `start` up to `end`. */
  start: number;
  end: number;
  /** Its own marks and its ancestors'. A hint on a box with most of the page's prose says nothing, and is left out. */
  zone: number;
  /** Prose in it, counting less with each level down. */
  density: number;
}

export interface BoxTree {
  /** Parents come before their children. Until the lines are known, `start` and `end` count visible blocks. */
  boxes: Box[];
  /** By visible block: its smallest box. All the blocks of a folded menu have that menu's. */
  homes: Box[];
  menus: Set<Box>;
}

const MENU = Mark.nav | Mark.menu | Mark.contentinfo | Mark.footer;
const FEWEST_ENTRIES = 4;
const LONGEST_MEAN_ENTRY = 32;
const LEAST_LINKED = 0.75;

/** Menus are half of a usual page's blocks. Folded into one line each, they cost next to nothing to judge. */
export function buildBoxes({ nodes, root }: Page, visible: PageBlock[], table: NameTable): BoxTree {
  const { starts, ends, sizes, linked, titles } = measure(nodes.length, visible);
  const top = newBox(0, null, root, 0, visible.length);
  const boxes = [top];
  const homes = new Array<Box>(visible.length).fill(top);
  const menus = new Set<Box>();
  const boxAt = new Int32Array(nodes.length);

  // The body's classes describe the whole page, so they are not read.
  for (let index = 1; index < nodes.length; ) {
    const end = ends[index] as number;
    if (end === 0) {
      index = (nodes[index] as PageNode).end;
      continue;
    }
    const element = nodes[index] as PageElement;
    const start = (starts[index] as number) - 1;
    let box = boxes[boxAt[(element.parent as PageElement).index] as number] as Box;
    if (box.start === start && box.end === end) box.elements.push(element);
    else {
      box = newBox(boxes.length, box, element, start, end);
      boxes.push(box);
    }
    table.read(element, box);
    boxAt[index++] = box.index;

    if (!(box.marks & MENU) || end - start < FEWEST_ENTRIES || box === top || titles[end] !== titles[start]) continue;
    const size = (sizes[end] as number) - (sizes[start] as number);
    const linkSize = (linked[end] as number) - (linked[start] as number);
    if (size > LONGEST_MEAN_ENTRY * (end - start) || linkSize < LEAST_LINKED * size) continue;
    menus.add(box);
    homes.fill(box, start, end);
    index = element.end;
  }
  for (let index = 0; index < visible.length; index++) {
    if (homes[index] === top) homes[index] = boxes[boxAt[(visible[index] as PageBlock).element.index] as number] as Box;
  }
  return { boxes, homes, menus };
}

/** By node: one past its first block and its last, or 0. By block: running totals. */
function measure(nodeCount: number, visible: PageBlock[]) {
  const count = visible.length;
  const starts = new Int32Array(nodeCount);
  const ends = new Int32Array(nodeCount);
  const sizes = new Int32Array(count + 1);
  const linked = new Int32Array(count + 1);
  const titles = new Int32Array(count + 1);
  for (let index = 0; index < count; index++) {
    const block = visible[index] as PageBlock;
    let element: PageElement | null = block.element;
    sizes[index + 1] = (sizes[index] as number) + block.size;
    linked[index + 1] = (linked[index] as number) + Math.max(block.linkSize, block.controlSize);
    titles[index + 1] = (titles[index] as number) + (element.tag === 'h1' ? 1 : 0);
    for (; element && starts[element.index] === 0; element = element.parent) starts[element.index] = index + 1;
    element = (visible[count - 1 - index] as PageBlock).element;
    for (; element && ends[element.index] === 0; element = element.parent) ends[element.index] = count - index;
  }
  return { starts, ends, sizes, linked, titles };
}

function newBox(index: number, parent: Box | null, element: PageElement, start: number, end: number): Box {
  return {
    index,
    parent,
    elements: [element],
    depth: parent ? parent.depth + 1 : 0,
    start,
    end,
    marks: 0,
    names: [],
    zone: 0,
    // A float from the start: V8 would otherwise rebuild every box when the first one gets a fraction.
    density: -0,
    words: 0,
    linkWords: 0,
    prose: 0,
    echoes: 0,
    images: 0,
    headings: 0,
    prices: 0,
  };
}
