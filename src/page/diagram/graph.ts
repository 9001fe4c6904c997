// Rebuilds boxes and the lines between them from where they are drawn, so that it does not matter what drew them.
import type { Box } from '../snapshot/dom.ts';
import type { Point, Shape } from '../snapshot/shapes.ts';
import type { Arrow, End } from './arrows.ts';
import type { Label } from './labels.ts';
import { area, centre, distance, distanceToLine, encloses, height, least, width } from './plane.ts';

export interface Vertex {
  box: Box;
  labels: Label[];
  /** The frame that it stands in. */
  group: Vertex | undefined;
  isGroup: boolean;
}

export interface Edge {
  from: Vertex;
  to: Vertex;
  /** The names of the arrowheads at `from` and at `to`. */
  heads: [string | undefined, string | undefined];
  isDashed: boolean;
  labels: Label[];
  /** Those of the labels that stand at either end, not on the middle. */
  counts: [Label[], Label[]];
}

export interface Graph {
  vertices: Vertex[];
  edges: Edge[];
  /** Labels that belong to nothing, such as a title. */
  loose: Label[];
}

/** `unit` is the height of a line of text. */
export function graphOf(labels: Label[], arrows: Arrow[], shapes: Shape[], unit: number): Graph | undefined {
  const vertices: Vertex[] = [];
  for (const { box, isRound } of shapes.toSorted((a, b) => area(b.box) - area(a.box))) {
    const inside = labels.filter((label) => distance(centre(label.box), box) === 0);
    const isCanvas = inside.length === labels.length;
    if (isCanvas || (inside.length === 0 && !isRound) || Math.min(width(box), height(box)) < unit / 3) continue;
    const group = vertices.findLast((outer) => encloses(outer.box, box));
    // A second outline, or a ring around a dot.
    if (group && (area(box) > 0.55 * area(group.box) || inside.length === 0) && group.labels.length === inside.length)
      continue;
    // What touches the side of a box is one of its rows or cells.
    if (group && Math.min(box.left - group.box.left, group.box.right - box.right) < 2) continue;
    vertices.push({ box, labels: inside, group, isGroup: false });
  }

  // A line ends at the rim of what it joins; it may lie well inside a frame.
  const toRim = (point: Point, { box }: Vertex) =>
    distance(point, box) || Math.min(point.x - box.left, box.right - point.x, point.y - box.top, box.bottom - point.y);
  const parents = new Set(vertices.map(({ group }) => group));
  const vertexAt = ({ point, head }: End) =>
    least(
      vertices,
      (vertex) => (parents.has(vertex) ? toRim(point, vertex) + 1 : distance(point, vertex.box)),
      head === undefined ? unit / 2 : 1.5 * unit,
    );
  // An arrow may point at words that have no outline.
  const bare = new Set(
    labels.filter(
      ({ box }) => !vertices.some((vertex) => !parents.has(vertex) && distance(centre(box), vertex.box) === 0),
    ),
  );
  function wordsAt({ point }: End, { course }: Arrow): Vertex | undefined {
    // A label of the line itself stands beside it, not past its end.
    const isAhead = (box: Box) => distance(point, box) <= distanceToLine(course, box) + 1;
    const label = least([...bare], ({ box }) => (isAhead(box) ? distance(point, box) : Infinity), 2 * unit);
    if (!label) return undefined;
    const known = outlineless.get(label);
    const vertex = known ?? {
      box: label.box,
      labels: [label],
      group: vertices.findLast(({ box }) => encloses(box, label.box)),
      isGroup: false,
    };
    outlineless.set(label, vertex);
    return vertex;
  }
  const outlineless = new Map<Label, Vertex>();
  const edges = arrows.flatMap((arrow): (Edge & { arrow: Arrow })[] => {
    const isHeaded = arrow.ends.some(({ head }) => head !== undefined);
    const [from, to] = arrow.ends.map((end) => vertexAt(end) ?? (isHeaded ? wordsAt(end, arrow) : undefined));
    if (!from || !to) return [];
    // A rule across a box parts its compartments.
    const isRule = !isHeaded && [from, to].some(({ box }) => encloses(box, arrow.shape.box));
    const [start, end] = arrow.ends;
    return isRule
      ? []
      : [
          {
            from,
            to,
            arrow,
            heads: [start.head, end.head],
            isDashed: arrow.shape.isDashed,
            labels: [],
            counts: [[], []],
          },
        ];
  });
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  if (!edges.some(({ from, to }) => from !== to && from.labels.length + to.labels.length > 0)) return undefined;

  for (const vertex of joined) for (let outer = vertex.group; outer; outer = outer.group) outer.isGroup = true;
  // Where lines cross under a label, it belongs to the one whose middle it is nearer.
  const edgeNear = (box: Box, limit: number) =>
    least(
      edges,
      ({ arrow: { course } }) => distanceToLine(course, box) + distance(course[course.length >> 1] as Point, box) / 200,
      limit,
    );
  // What no line joins may be only a row of its box, or the patch behind a line's label.
  const kept = [...vertices, ...[...outlineless.values()].filter((vertex) => joined.has(vertex))].filter(
    (vertex) =>
      joined.has(vertex) ||
      vertex.isGroup ||
      (vertex.labels.length > 0 &&
        (vertex.group?.isGroup ?? true) &&
        !(height(vertex.box) < 2 * unit * vertex.labels.length && edgeNear(vertex.box, unit / 4))),
  );
  for (const vertex of kept) vertex.labels = [];
  const loose: Label[] = [];
  for (const label of labels) {
    const owner = kept.findLast(({ box }) => distance(centre(label.box), box) === 0);
    const isTitle = owner?.isGroup && owner.labels.length === 0 && label.box.top - owner.box.top < unit;
    const edge = owner && (!owner.isGroup || isTitle) ? undefined : edgeNear(label.box, unit);
    (edge?.labels ?? owner?.labels ?? loose).push(label);
  }
  for (const edge of edges) edge.counts = labelsAtEnds(edge.labels, edge.arrow.course);
  return 2 * loose.length < labels.length ? { vertices: kept, edges, loose } : undefined;
}

function labelsAtEnds(labels: Label[], course: Point[]): [Label[], Label[]] {
  const away = ({ box }: Label, at: number) => {
    const [point, middle] = [course.at(at) as Point, centre(box)];
    return Math.hypot(point.x - middle.x, point.y - middle.y);
  };
  const half = course.length >> 1;
  const name = least(labels, (label) => away(label, half));
  const others = labels.filter(
    (label) => label !== name || away(label, half) > Math.min(away(label, 0), away(label, -1)) / 2,
  );
  return [
    others.filter((label) => away(label, 0) < away(label, -1)),
    others.filter((label) => away(label, 0) >= away(label, -1)),
  ];
}
