// How boxes and lines relate: which repeat, which share a template, and how far each is from the core.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import type { Line } from '../../locate/outline.ts';
import { mix, SEED } from '../../locate/wording.ts';
import type { PageElement } from '../../snapshot/nodes.ts';

export interface BoxShape {
  parent: number;
  start: number;
  end: number;
  names: number[];
  /** Boxes with the same tags and first classes above them share a number. */
  template: number;
  /** How many of its siblings, itself included, share its template. */
  twins: number;
  /** The nearest box, itself included, that is one of several alike and has several lines: a card, a post. Else 0. */
  record: number;
  /** The largest box around it that stays clear of the core's own line of ancestors. */
  branch: number;
  /** The depth of the nearest box that also holds the core. */
  coreFork: number;
}

export interface LineShape {
  box: number;
  group: number;
  template: number;
  /** Lines in the same kind of element and parent share a number, at whatever depth: a post and the replies under it. */
  setting: number;
  /** The heading that the line is, or stands under; -1 if none. */
  heading: number;
  words: number;
  names: number[];
  opening: number[];
}

/** The page as plain data, which the trainer can keep without its nodes. Numbers are places in these lists. */
export interface Structure {
  boxes: BoxShape[];
  lines: LineShape[];
  names: string[];
}

export function structureOf(location: Location): Structure {
  const boxes = shapeBoxes(location);
  return { boxes, lines: shapeLines(location.lines, boxes), names: location.names };
}

function shapeBoxes({ boxes, core }: Location): BoxShape[] {
  const shapes: BoxShape[] = [];
  const templates = new Map<number, number>();
  // Siblings of one template come one after another among that template's boxes, so the latest is all there is to remember.
  const latest: BoxShape[] = [];
  const eldest: BoxShape[] = [];
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index] as Box;
    const { start, end, depth, names } = box;
    const parent = box.parent?.index ?? 0;
    const outer = shapes[parent];
    const template = numberOf(kindOf(box.elements[0] as PageElement, outer?.template ?? SEED), templates);
    const coreFork = start <= core.start && core.end <= end ? depth : (outer?.coreFork ?? 0);
    const branch = depth <= coreFork + 1 ? index : (outer?.branch ?? 0);
    const shape = { parent, start, end, names, template, twins: 0, record: 0, branch, coreFork };
    if (latest[template]?.parent !== parent) latest[template] = shape;
    (latest[template] as BoxShape).twins++;
    eldest.push(latest[template] as BoxShape);
    shapes.push(shape);
  }
  for (let index = 1; index < shapes.length; index++) {
    const shape = shapes[index] as BoxShape;
    shape.twins = (eldest[index] as BoxShape).twins;
    shape.record = shape.twins > 2 && shape.end - shape.start > 1 ? index : (shapes[shape.parent] as BoxShape).record;
  }
  return shapes;
}

/** Numbers the keys from 0, as they first come. */
function numberOf(key: number, numbers: Map<number, number>): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}

const KIND_LETTERS = 40;

/** Hashes the tag and the start of the first class, up to any digit: that is how a template numbers its copies. */
function kindOf({ tag, className }: PageElement, outer: number): number {
  let hash = mix(mix(mix(SEED, outer), tag.charCodeAt(0)), tag.charCodeAt(tag.length - 1));
  for (let index = 0; index < className.length && index < KIND_LETTERS; index++) {
    const code = className.charCodeAt(index);
    if (code <= 57 && code !== 45) break;
    hash = mix(hash, code);
  }
  return hash;
}

const settingHash = (element: PageElement): number =>
  kindOf(element, element.parent ? kindOf(element.parent, SEED) : SEED);

/** A heading reaches to the end of the first box around it that holds more than a title bar. */
function shapeLines(lines: Line[], boxes: BoxShape[]): LineShape[] {
  const shapes: LineShape[] = [];
  const outer: (typeof section)[] = [];
  const settings = new Map<number, number>();
  let section = { heading: -1, level: 0, end: lines.length };
  for (let index = 0; index < lines.length; index++) {
    const { level, box, group, words, names, wording, block } = lines[index] as Line;
    while (section.end <= index || (level > 0 && section.level >= level)) section = outer.pop() as typeof section;
    if (level) {
      const isBar = group.end - index <= 2 && group.words < words + 8;
      outer.push(section);
      section = { heading: index, level, end: (isBar ? (group.parent ?? group) : group).end };
    }
    const { template } = boxes[box.index] as BoxShape;
    const { heading } = section;
    const setting = numberOf(settingHash(block.element), settings);
    shapes.push({
      box: box.index,
      group: group.index,
      template,
      setting,
      heading,
      words,
      names,
      opening: wording.opening,
    });
  }
  return shapes;
}
