// Writes a graph in Mermaid's syntax, which models read well.

import type { Edge, Graph, Vertex } from './graph.ts';
import { type Label, linesOf } from './labels.ts';

/** By the name of an arrowhead: its sign at the left end of a line, and at the right. */
const HEADS: [name: RegExp, left: string, right: string][] = [
  [/extension/i, '<|', '|>'],
  [/composition/i, '*', '*'],
  [/aggregation/i, 'o', 'o'],
  [/only_?one/i, '||', '||'],
  [/zero_?or_?one/i, '|o', 'o|'],
  [/one_?or_?more/i, '}|', '|{'],
  [/zero_?or_?more/i, '}o', 'o{'],
  [/cross/i, 'x', 'x'],
];
const BARE_NAME = /^(?!end$|graph$|subgraph$|style$|class$|click$|n\d+$)\p{L}[\p{L}\d_]*$/u;

const quoted = (text: string): string => `"${text.replaceAll('"', '#quot;')}"`;
const textOf = (labels: Label[]): string => linesOf(labels).join(' ');
export const comments = (labels: Label[]): string[] => linesOf(labels).map((text) => `%% ${text}`);

function headOf(head: string | undefined, side: 1 | 2): string {
  return head === undefined ? '' : (HEADS.find(([name]) => name.test(head))?.[side] ?? (side === 1 ? '<' : '>'));
}

/** `kind` is what the drawing calls itself. */
export function writeGraph(graph: Graph, kind: string): string {
  const lines = /^(?:class|er$)/.test(kind) ? writeRecords(graph, kind === 'er') : writeFlowchart(graph);
  return [...lines, ...comments(graph.loose)].join('\n');
}

function writeFlowchart({ vertices, edges }: Graph): string[] {
  const lines = ['flowchart'];
  const names = new Map<Vertex, string>();
  const taken = new Set<string>();
  const starts = new Set(edges.map(({ from }) => from));

  /** A box's words come with its first mention. */
  function mention(vertex: Vertex): string {
    const known = names.get(vertex);
    if (known) return known;
    const text = textOf(vertex.labels) || (vertex.isGroup ? ' ' : starts.has(vertex) ? 'Start' : 'End');
    const isBare = BARE_NAME.test(text) && !taken.has(text);
    const name = isBare ? text : `n${names.size + 1}`;
    names.set(vertex, name);
    taken.add(name);
    return isBare ? name : `${name}[${quoted(text)}]`;
  }

  function writeGroup(group: Vertex): void {
    lines.push(`subgraph ${mention(group)}`);
    for (const vertex of vertices.filter((inner) => inner.group === group)) {
      if (vertex.isGroup) writeGroup(vertex);
      else lines.push(mention(vertex));
    }
    lines.push('end');
  }

  for (const vertex of vertices) if (vertex.isGroup && !vertex.group) writeGroup(vertex);
  for (const { from, to, heads, isDashed, labels } of edges) {
    const [start, end] = heads;
    const isReversed = start !== undefined && end === undefined;
    const [tail, head] = isReversed ? ['', headOf(start, 2)] : [headOf(start, 1), headOf(end, 2)];
    const line = `${tail}${isDashed ? '-.-' : head ? '--' : '---'}${head}`;
    const text = textOf(labels);
    const label = text && `|${/^[\p{L}\d ]+$/u.test(text) ? text : quoted(text)}|`;
    lines.push(`${mention(isReversed ? to : from)} ${line}${label} ${mention(isReversed ? from : to)}`);
  }
  for (const vertex of vertices) if (!names.has(vertex)) lines.push(mention(vertex));
  return lines;
}

/** Classes and entities have a name over their members, and lines that say how many. */
function writeRecords({ vertices, edges }: Graph, areEntities: boolean): string[] {
  const records = new Map(
    vertices.map((vertex) => {
      const rows = linesOf(vertex.labels);
      // A stereotype stands above the name.
      const [name = '_'] = rows.splice(
        Math.max(
          0,
          rows.findIndex((row) => !/^(?:«|<<)/.test(row)),
        ),
        1,
      );
      return [vertex, { name: /^[\p{L}\d_-]+$/u.test(name) ? name : areEntities ? quoted(name) : `\`${name}\``, rows }];
    }),
  );
  function relation({ from, to, heads, isDashed, labels, counts }: Edge): string {
    const [near = [], far = []] = areEntities ? [] : counts;
    const count = (own: Label[]) => (own.length > 0 ? ` ${quoted(textOf(own))}` : '');
    const line = `${headOf(heads[0], 1)}${isDashed ? '..' : '--'}${headOf(heads[1], 2)}`;
    const text = textOf(labels.filter((label) => !near.includes(label) && !far.includes(label)));
    const label = areEntities && !/^\S+$/.test(text) ? quoted(text) : text;
    return `${records.get(from)?.name}${count(near)} ${line}${count(far)} ${records.get(to)?.name}${label && ` : ${label}`}`;
  }
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const keyword = areEntities ? '' : 'class ';
  return [
    areEntities ? 'erDiagram' : 'classDiagram',
    ...[...records].flatMap(([vertex, { name, rows }]) =>
      rows.length > 0 ? [`${keyword}${name} {`, ...rows, '}'] : joined.has(vertex) ? [] : `${keyword}${name}`,
    ),
    ...edges.map(relation),
  ];
}
