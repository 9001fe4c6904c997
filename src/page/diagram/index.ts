// An SVG drawing with words in it, as one block.
import type { Block, Inline } from '../../document/tree.ts';
import { attribute, boxOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { find } from '../snapshot/query.ts';
import { pointLabels, shapesIn } from '../snapshot/shapes.ts';
import { arrowsOf } from './arrows.ts';
import { describeChart } from './chart.ts';
import { graphOf } from './graph.ts';
import { labelElements, labelsIn, lineHeight } from './labels.ts';
import { graphInMarkup } from './markup.ts';
import { writeGraph } from './mermaid.ts';
import { height } from './plane.ts';
import { writeSequence } from './sequence.ts';
import { sourceOf } from './source.ts';

/** In pixels. A badge or a logo is lower. */
const LOWEST = 40;
/** Past this, labels are only listed: matching them to shapes takes time by the square. */
const MOST_LABELS = 1000;

/** Slides and pages are sometimes wrapped in an `svg` only to be scaled. */
export function isDiagram(page: Page, drawing: PageElement): boolean {
  const box = boxOf(page, drawing);
  if (labelElements(page, drawing).length < 2 || (box && height(box) < LOWEST)) return false;
  return !find(page, drawing, ({ tag }) => /^(?:h\d|table|pre|section)$/.test(tag));
}

export function readDiagram(page: Page, drawing: PageElement): Block {
  const labels = labelsIn(page, drawing);
  const unit = labels.length > MOST_LABELS ? 0 : lineHeight(labels);
  const shapes = unit > 0 ? shapesIn(drawing) : [];
  const rebuild = () => {
    const { arrows, rest } = arrowsOf(shapes, unit);
    const sequence = writeSequence(labels, arrows, rest, unit);
    if (sequence) return sequence;
    const named = graphInMarkup(page, drawing, labels);
    const graph = named?.isWhole ? named : (graphOf(labels, arrows, rest, unit) ?? named);
    return graph && writeGraph(graph, attribute(drawing, 'aria-roledescription') ?? '');
  };
  const value = sourceOf(page, drawing, labels) ?? rebuild();
  if (value) return { type: 'code', lang: 'mermaid', value };
  const lines = describeChart(labels, shapes, pointLabels(drawing), unit);
  const children = lines.flatMap((line): Inline[] => [{ type: 'break' }, { type: 'text', value: line }]);
  return { type: 'paragraph', children: children.slice(1) };
}
