// The shapes and lines of an SVG drawing, where they are on the screen.
import { type Colour, colourOf } from './colour.ts';
import { attribute, type Box } from './dom.ts';
import type { PageElement } from './nodes.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Shape {
  box: Box;
  /** Undefined for an outline or a line. */
  fill: Colour | undefined;
  /** Its own and its group's. */
  className: string;
  /** Points along it from end to end; undefined if it is closed. */
  course: Point[] | undefined;
  isDashed: boolean;
  /** The names of the markers at its start and its end. */
  markers: [string, string];
  isRound: boolean;
  holds(point: Point): boolean;
}

/** A map or a scatter plot has more, and is no diagram. */
const MOST_SHAPES = 3000;
const STEPS = 24;
const SHAPES =
  ':is(path,rect,circle,ellipse,polygon,polyline,line):not(defs *,marker *,clipPath *,symbol *,pattern *,mask *,foreignObject *)';

/** In the order in which they are painted. */
export function shapesIn({ dom }: PageElement): Shape[] {
  const elements = dom.querySelectorAll<SVGGeometryElement>(SHAPES);
  return elements.length > MOST_SHAPES ? [] : [...elements].flatMap((element) => shapeOf(element) ?? []);
}

function shapeOf(element: SVGGeometryElement): Shape | undefined {
  const box = element.getBoundingClientRect();
  const matrix = box.width > 0 || box.height > 0 ? element.getScreenCTM?.() : undefined;
  const style = getComputedStyle(element);
  if (!matrix || style.visibility !== 'visible' || style.opacity === '0') return undefined;
  const tag = element.localName;
  const paint =
    style.fill === 'none' || tag === 'line'
      ? undefined
      : colourOf(style.fill.startsWith('url') ? 'rgb(128, 128, 128)' : style.fill);
  const fill = paint && paint[3] > 0 && style.fillOpacity !== '0' ? paint : undefined;
  if (!fill && (style.stroke === 'none' || style.strokeWidth === '0px')) return undefined;

  let course: Point[] | undefined;
  if (!fill && /line|path/.test(tag)) {
    const length = element.getTotalLength();
    const at = (step: number) => element.getPointAtLength((length * step) / STEPS).matrixTransform(matrix);
    const [start, end] = [at(0), at(STEPS)];
    if (Math.hypot(start.x - end.x, start.y - end.y) > 1)
      course = Array.from({ length: STEPS + 1 }, (_, step) => at(step));
  }
  const name = (marker: string) => (marker === 'none' ? '' : marker);
  const [, gap = 0] = style.strokeDasharray.split(',').map(Number.parseFloat);
  return {
    box,
    fill,
    className: `${element.getAttribute('class') ?? ''} ${element.parentElement?.getAttribute('class') ?? ''}`,
    course,
    // A long pattern only leaves room for the arrowheads.
    isDashed:
      /^[1-9][\d.]*px$/.test(style.strokeDasharray) ||
      (gap > 0 && Number.parseFloat(style.strokeDasharray) > 0 && Number.parseFloat(style.strokeDasharray) < 12),
    markers: [name(style.markerStart), name(style.markerEnd)],
    isRound: tag === 'circle' || tag === 'ellipse',
    holds: ({ x, y }) => element.isPointInFill(new DOMPoint(x, y).matrixTransform(matrix.inverse())),
  };
}

/** What a chart tells a screen reader of each of its points. */
export const pointLabels = ({ dom }: PageElement): string[] =>
  Array.from(
    dom.querySelectorAll('path[aria-label],rect[aria-label],circle[aria-label]'),
    (point) => point.getAttribute('aria-label') ?? '',
  );

export const attributeValues = ({ dom, attributed }: PageElement): string[] =>
  attributed ? Array.from(dom.attributes, ({ value }) => value) : [];

/** Mermaid's lines, by their markup alone. */
export const namedPaths = ({ dom }: PageElement) =>
  Array.from(dom.querySelectorAll('.flowchart-link:not(.edge-thickness-invisible)'), (line) => {
    // Heads are markers, or else shapes beside the line: one for its end, or two.
    const drawn = line.querySelectorAll('.marker').length;
    const head = (side: string, isDrawn: boolean) => line.getAttribute(`marker-${side}`) ?? (isDrawn ? '' : undefined);
    const heads: [string | undefined, string | undefined] = [head('start', drawn > 1), head('end', drawn > 0)];
    return { name: line.getAttribute('data-id') ?? line.id, className: line.getAttribute('class') ?? '', heads };
  });

/** Whether a `tspan` is placed on a new line; some programs place every letter. */
export function startsLine(span: PageElement): boolean {
  if (span.tag !== 'tspan' || attribute(span, 'x') === null || !span.dom.previousSibling) return false;
  const above = span.dom.previousElementSibling;
  return Number.parseFloat(attribute(span, 'dy') ?? '') > 0 || above?.getAttribute('y') !== attribute(span, 'y');
}
