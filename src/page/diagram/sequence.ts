// Rebuilds a sequence diagram: a line down from each party, and messages across between those lines.
import type { Box } from '../snapshot/dom.ts';
import type { Shape } from '../snapshot/shapes.ts';
import type { Arrow } from './arrows.ts';
import { type Label, linesOf } from './labels.ts';
import { comments } from './mermaid.ts';
import { area, centre, distance, encloses, height, least, width } from './plane.ts';

const FRAME_TAG = /^(?:loop|alt|opt|par|critical|break)$/;
const NEXT_PART: Record<string, string> = { par: 'and', critical: 'option' };
const CONDITION = /^\[|\]$/g;

interface Party {
  x: number;
  name: string;
}

/** `unit` is the height of a line of text. */
export function writeSequence(labels: Label[], arrows: Arrow[], shapes: Shape[], unit: number): string | undefined {
  const isHeaded = ({ ends }: Arrow) => ends.some(({ head }) => head !== undefined);
  const uprights = arrows
    .filter((arrow) => width(arrow.shape.box) < 2 && height(arrow.shape.box) > 2 * unit)
    .map(({ shape }) => shape.box);
  const across = arrows.filter(
    (arrow) => width(arrow.shape.box) > 1.5 * unit && (isHeaded(arrow) || /message/.test(arrow.shape.className)),
  );
  const top = across.reduce((y, { shape }) => Math.min(y, shape.box.top), Infinity);
  const bottom = across.reduce((y, { shape }) => Math.max(y, shape.box.bottom), -Infinity);
  const free = new Set(labels);
  const take = (test: (label: Label) => boolean): string => {
    const taken = [...free].filter(test);
    for (const label of taken) free.delete(label);
    return linesOf(taken).join(' ');
  };

  const parties: Party[] = [];
  for (const line of uprights.filter((box) => box.top < top && box.bottom > bottom).sort((a, b) => a.left - b.left)) {
    const isOver = ({ box }: Label) => Math.abs(centre(box).x - line.left) < unit / 2;
    const first = least(
      labels.filter((label) => free.has(label) && isOver(label) && label.box.bottom < top),
      ({ box }) => distance({ x: line.left, y: line.top }, box),
      3 * unit,
    );
    if (!first) continue;
    const name = take((label) => isOver(label) && Math.abs(label.box.top - first.box.top) < 1.3 * unit);
    // The names come again at the foot.
    take(
      (label) =>
        isOver(label) && label.box.top > bottom && name.includes(label.text) && label.box.bottom > line.bottom - unit,
    );
    parties.push({ x: line.left, name });
  }
  const partyAt = (x: number, limit?: number) => least(parties, (party) => Math.abs(party.x - x), limit);
  const messages = across.flatMap((arrow) => {
    const [from, to] = arrow.ends.map(({ point }) => partyAt(point.x, 2 * unit));
    return from && to ? [{ arrow, from, to, box: arrow.shape.box }] : [];
  });
  if (messages.length === 0 || messages.length < 0.8 * across.length) return undefined;

  const idOf = (party: Party) => (/^[\p{L}\d_ ]+$/u.test(party.name) ? party.name : `p${parties.indexOf(party) + 1}`);
  const events: [y: number, line: string][] = [];

  const frames = labels.flatMap((tag) => {
    const side = FRAME_TAG.test(tag.text)
      ? least(
          [...uprights, ...shapes.map(({ box }) => box).filter((box) => height(box) > 2.5 * unit)],
          (box) => distance({ x: box.left, y: box.top }, tag.box),
          1.5 * unit,
        )
      : undefined;
    return side && !partyAt(side.left, 1) ? [{ tag, side }] : [];
  });
  const isCondition = ({ text }: Label) => /^\[|\]$/.test(text);
  for (const { tag, side } of frames) {
    free.delete(tag);
    const condition = take(
      (label) =>
        Math.abs(centre(label.box).y - centre(tag.box).y) < unit / 2 ||
        (isCondition(label) && !label.text.startsWith('[') && Math.abs(label.box.top - tag.box.bottom) < unit),
    );
    events.push([side.top, `${tag.text} ${condition.replace(CONDITION, '')}`.trim()], [side.bottom, 'end']);
  }
  // A rule from a frame's side starts its next part.
  for (const { shape } of arrows.filter((arrow) => !isHeaded(arrow) && height(arrow.shape.box) < 2)) {
    const { left, top: y } = shape.box;
    const frame = frames.find(({ side }) => Math.abs(side.left - left) < 2 && y > side.top + 2 && y < side.bottom - 2);
    if (!frame) continue;
    const condition = take((label) => isCondition(label) && label.box.top > y - 2 && label.box.top < y + 1.5 * unit);
    events.push([y, `${NEXT_PART[frame.tag.text] ?? 'else'} ${condition.replace(CONDITION, '')}`.trim()]);
  }

  const isNote = (box: Box) => !messages.some((message) => encloses(box, message.box)) && width(box) > unit;
  for (const { box } of shapes.filter((shape) => isNote(shape.box)).sort((a, b) => area(a.box) - area(b.box))) {
    const text = take((label) => encloses(box, label.box));
    const under = parties.filter(({ x }) => x > box.left && x < box.right);
    const [first = partyAt(centre(box).x) as Party, last] = [under[0], under.slice(1).at(-1)];
    if (text) events.push([box.top, `Note over ${idOf(first)}${last ? `,${idOf(last)}` : ''}: ${text}`]);
  }

  for (const { arrow, from, to, box } of messages.sort((a, b) => a.box.top - b.box.top)) {
    const text = take(
      (label) =>
        centre(label.box).y < box.bottom + 2 &&
        label.box.top > box.top - 6 * unit &&
        label.box.right > box.left - unit &&
        label.box.left < box.right + unit,
    );
    const [start, end] = arrow.ends;
    const isReversed = start.head !== undefined && end.head === undefined;
    const head = (isReversed ? start : end).head;
    const line = `${start.head !== undefined && !isReversed ? '<<' : ''}${arrow.shape.isDashed ? '--' : '-'}${head === undefined ? '>' : /cross/.test(head) ? 'x' : '>>'}`;
    events.push([box.top, `${idOf(isReversed ? to : from)}${line}${idOf(isReversed ? from : to)}: ${text}`.trimEnd()]);
  }

  const isHeard = (party: Party) => messages.some(({ from, to }) => from === party || to === party);
  return [
    'sequenceDiagram',
    ...parties.flatMap((party) =>
      idOf(party) !== party.name
        ? `participant ${idOf(party)} as ${party.name}`
        : isHeard(party)
          ? []
          : `participant ${party.name}`,
    ),
    ...events.sort(([a], [b]) => a - b).map(([, line]) => line),
    ...comments([...free]),
  ].join('\n');
}
