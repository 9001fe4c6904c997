// Rebuilds a graph from the names that Graphviz and Mermaid give its parts, which needs no layout.
import { attribute, svgTitle } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { findAll, hasClass } from '../snapshot/query.ts';
import { namedPaths } from '../snapshot/shapes.ts';
import type { Edge, Graph, Vertex } from './graph.ts';
import { type Label, NO_BOX } from './labels.ts';

/** It is whole if the names tell all that the drawing does; they are then surer than geometry, where lines cross. */
export function graphInMarkup(
  page: Page,
  drawing: PageElement,
  labels: Label[],
): (Graph & { isWhole: boolean }) | undefined {
  const loose = new Set(labels);
  const take = (part: PageElement | undefined) =>
    labels.filter((label) => part && label.index >= part.index && label.index < part.end && loose.delete(label));
  const partsNamed = (name: string) => findAll(page, drawing, (part) => part.tag === 'g' && hasClass(part, name));

  const vertices = new Map<string, Vertex>();
  for (const node of partsNamed('node')) {
    const key = svgTitle(node) || attribute(node, 'data-id') || /flowchart-(.*)-\d+$/.exec(node.id)?.[1];
    if (key) vertices.set(key, { box: NO_BOX, labels: take(node), group: undefined, isGroup: false });
  }
  const edges: Edge[] = [];
  /** Names may hold the separator too, so each place of it is tried. */
  function join(name: string, separator: RegExp, edge: Omit<Edge, 'from' | 'to' | 'counts'>): void {
    for (const { index, 0: found } of name.matchAll(separator)) {
      const [from, to] = [name.slice(0, index), name.slice(index + found.length)].map(
        (key) => vertices.get(key) ?? vertices.get(key.replace(/:.*/, '')),
      );
      if (!from || !to) continue;
      edges.push({ from, to, counts: [[], []], ...edge });
      return;
    }
    for (const label of edge.labels) loose.add(label);
  }

  for (const edge of partsNamed('edge')) {
    const name = svgTitle(edge);
    if (name)
      join(name, /-[->]/g, {
        heads: [undefined, name.includes('->') ? '' : undefined],
        isDashed: false,
        labels: take(edge),
      });
  }
  // A label names its line, or else every line has one, in the same order.
  const captions = partsNamed('edgeLabel');
  const lines = namedPaths(drawing);
  lines.forEach(({ name, heads, className }, at) => {
    const caption =
      captions.length === lines.length ? captions[at] : captions.find((part) => attribute(part, 'data-id') === name);
    const pair = /L[-_](.*)[-_]\d+$/.exec(name)?.[1] ?? '';
    join(pair, /[-_]/g, { heads, isDashed: className.includes('dotted'), labels: take(caption) });
  });
  const isWhole = edges.length === lines.length && loose.size === 0 && partsNamed('cluster').length === 0;
  return edges.length > 0 ? { vertices: [...vertices.values()], edges, loose: [...loose], isWhole } : undefined;
}
