// The words of a drawing.
import { rectOf } from '../snapshot/box.ts';
import type { Box } from '../snapshot/dom.ts';
import { isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { findAll, squash } from '../snapshot/query.ts';
import { startsLine } from '../snapshot/shapes.ts';
import { centre, height } from './plane.ts';

export interface Label {
  text: string;
  /** Of its element. */
  index: number;
  /** Empty where the drawing is not laid out. */
  box: Box;
}

export const NO_BOX: Box = { left: 0, right: 0, top: 0, bottom: 0 };

export const labelElements = (page: Page, drawing: PageElement): PageElement[] =>
  findAll(page, drawing, ({ tag }) => tag === 'text' || tag === 'foreignObject').filter(
    ({ hidden, size }) => !hidden && size > 0,
  );

export function labelsIn(page: Page, drawing: PageElement): Label[] {
  const labels: Label[] = [];
  for (const element of labelElements(page, drawing)) {
    let text = '';
    const boxes: Box[] = [];
    for (let index = element.index; index < element.end; index++) {
      const node = page.nodes[index] as PageNode;
      // An outline may be drawn as a second copy of the words.
      if (node.hidden || (!isText(node) && /outline/.test(node.className))) index = node.end - 1;
      else if (isText(node)) {
        text += node.text;
        if (node.size > 0 && page.hasLayout) boxes.push(rectOf(node));
      } else if (node.breaksLine || node.tag === 'br' || startsLine(node)) text += ' ';
    }
    const label = { text: squash(text.replaceAll('\u200b', '')), index: element.index, box: union(boxes) };
    const last = labels.at(-1);
    const isShadow =
      last?.text === label.text &&
      Math.abs(last.box.left - label.box.left) + Math.abs(last.box.top - label.box.top) < 3;
    if (label.text && !(isShadow && height(label.box) > 0)) labels.push(label);
  }
  return labels;
}

const union = (boxes: Box[]): Box =>
  boxes.reduce(
    (a, b) => ({
      left: Math.min(a.left, b.left),
      right: Math.max(a.right, b.right),
      top: Math.min(a.top, b.top),
      bottom: Math.max(a.bottom, b.bottom),
    }),
    boxes[0] ?? NO_BOX,
  );

/** From the top down, with labels that stand side by side on one line. */
export function linesOf(labels: Label[]): string[] {
  const rows: Label[][] = [];
  for (const label of labels.toSorted((a, b) => centre(a.box).y - centre(b.box).y)) {
    const row = rows.at(-1);
    if (row?.[0] && centre(label.box).y - centre(row[0].box).y < height(label.box) / 3) row.push(label);
    else rows.push([label]);
  }
  return rows.map((row) =>
    row
      .sort((a, b) => a.box.left - b.box.left)
      .map(({ text }) => text)
      .join(' '),
  );
}

/** The height of a line of text, by which nearness is measured whatever the zoom. */
export const lineHeight = (labels: Label[]): number =>
  labels.map(({ box }) => height(box)).sort((a, b) => a - b)[labels.length >> 2] ?? 0;
