// Says in a few lines what a chart shows: its words, the range of its scales, and each value under its category.
import type { Shape } from '../snapshot/shapes.ts';
import type { Label } from './labels.ts';
import { area, centre, distance, height, least, width } from './plane.ts';

interface Axis {
  labels: Label[];
  along: 'x' | 'y';
  step: number;
}

const NUMBER = /^[^\p{L}\d−-]{0,2}([−-]?)[^\p{L}\d]?(\d[\d,. ]*)\s?(\p{L}{1,2}|%|°\p{L}?)?$/u;
const MULTIPLES: Record<string, number> = { k: 1e3, K: 1e3, M: 1e6, B: 1e9, G: 1e9, 万: 1e4, 亿: 1e8 };
const LONGEST_POINT = 100;

function amountOf({ text }: Label): number {
  const [, sign, digits, unit = ''] = NUMBER.exec(text) ?? [];
  return digits ? Number(digits.replace(/[, ]/g, '')) * (sign ? -1 : 1) * (MULTIPLES[unit] ?? 1) : Number.NaN;
}

const isNumber = ({ text }: Label): boolean => NUMBER.test(text);

/** `points` are what the chart tells a screen reader. */
export function describeChart(labels: Label[], shapes: Shape[], points: string[], unit: number): string[] {
  const axes = unit > 0 ? [...axesIn(labels, 'x'), ...axesIn(labels, 'y')] : [];
  const scales = axes.filter(isScale);
  const told = points.filter((text) => text.length <= LONGEST_POINT && /\d/.test(text));
  const pairs = axes
    .filter((axis) => !scales.includes(axis) || axis.along === 'x')
    .flatMap(
      (axis) =>
        pairUp(
          axis,
          labels,
          scales.filter(({ along }) => along !== axis.along),
        ) ?? [],
    );
  // Names make better categories than numbers do.
  const table = least(pairs, ({ axis }) => (axis.labels.every(isNumber) ? 1000 : 0) - axis.labels.length);
  const ranges = scales.filter(({ along }) => along !== table?.axis.along);
  const used = new Set([...ranges.flatMap((scale) => scale.labels), ...(table?.rows.flat() ?? [])]);
  const rest = labels.filter((label) => !used.has(label));
  const seriesOf = seriesNamer(
    rest.filter((label) => !isNumber(label)),
    shapes,
    unit,
  );

  const named = (values: Label[]) => {
    const series = values.map(seriesOf);
    const areKnown = series.every(Boolean) && new Set(series).size === series.length;
    return areKnown ? series.map((name, at) => [name as Label, values[at] as Label]) : undefined;
  };
  const lines = table?.rows.map(([category, ...values]) => {
    const texts =
      named(values)?.map((pair) => pair.map(({ text }) => text).join(' ')) ?? values.map(({ text }) => text);
    return texts.length > 0 ? `${category?.text}: ${texts.join('; ')}` : `${category?.text}`;
  });
  // A pie has no axis, and its slices are named by colour alone.
  const slices = (!table && named(rest.filter(isNumber))) || [];
  const words = rest.filter((label) => !slices.some((pair) => pair.includes(label))).map(({ text }) => text);
  const spans = ranges.map(
    (scale) =>
      `scale ${least(scale.labels, amountOf)?.text} to ${least(scale.labels, (tick) => -amountOf(tick))?.text}`,
  );
  const values =
    told.length > 0 && !table ? told : (lines ?? slices.map(([name, value]) => `${name?.text}: ${value?.text}`));
  const isChart = ranges.length > 0 || values.length > 0;
  const gap = values.length > 0 ? '' : isChart ? ' (its values are drawn, not written)' : ' (its words only)';
  return [`${isChart ? 'Chart' : 'Drawing'}: ${[...words, ...spans].join('; ')}`.trimEnd() + gap, ...values];
}

/** Labels that follow each other in the markup, in line and at even steps. */
function axesIn(labels: Label[], along: 'x' | 'y'): Axis[] {
  const place = ({ box }: Label) => centre(box)[along];
  const areInLine = ({ box: a }: Label, { box: b }: Label) =>
    (along === 'x' ? [a.top - b.top] : [a.left - b.left, a.right - b.right, centre(a).x - centre(b).x]).some(
      (offset) => Math.abs(offset) < 1.5,
    );
  const axes: Axis[] = [];
  for (let start = 0; start < labels.length - 1; ) {
    const at = (index: number) => labels[index] as Label;
    const step = place(at(start + 1)) - place(at(start));
    let end = start + 1;
    const follows = (index: number) =>
      areInLine(at(index - 1), at(index)) &&
      Math.abs(place(at(index)) - place(at(index - 1)) - step) <= 0.15 * Math.abs(step);
    while (end < labels.length && Math.abs(step) > 4 && follows(end)) end++;
    if (end - start > 1) axes.push({ labels: labels.slice(start, end), along, step: Math.abs(step) });
    start = end - start > 2 ? end : start + 1;
  }
  return axes;
}

function isScale({ labels }: Axis): boolean {
  const [first = 0, second = 0, ...others] = labels.map(amountOf);
  const step = second - first;
  return (
    others.length > 0 &&
    step !== 0 &&
    others.every((amount, at) => Math.abs(amount - second - (at + 1) * step) < Math.abs(step) / 100)
  );
}

/** Each category with the numbers that stand over it; undefined unless every number stands over one. */
function pairUp(axis: Axis, labels: Label[], scales: Axis[]): { axis: Axis; rows: Label[][] } | undefined {
  const ticks = new Set([axis, ...scales].flatMap((each) => each.labels));
  const rows = axis.labels.map((label) => [label]);
  const values = labels.filter((label) => !ticks.has(label) && isNumber(label));
  // Without a scale, the line of names may be a legend that the numbers only happen to be level with.
  const reach = scales.length > 0 ? axis.step / 2 : 3;
  for (const value of values) {
    const row = least(
      rows,
      ([name]) => Math.abs(centre((name as Label).box)[axis.along] - centre(value.box)[axis.along]),
      reach,
    );
    if (!row) return undefined;
    row.push(value);
  }
  return values.length > 0 ? { axis, rows } : undefined;
}

/** Returns the legend's entry whose swatch has the colour of the bar or slice that a value is on. */
function seriesNamer(words: Label[], shapes: Shape[], unit: number): (value: Label) => Label | undefined {
  const filled = shapes.filter(({ fill }) => fill);
  const legend = new Map<string, Label>();
  const swatches = new Set<Shape>();
  for (const word of words) {
    const isSwatch = ({ box }: Shape) =>
      height(box) < 1.6 * unit && width(box) < 3 * unit && box.right <= word.box.left + 1;
    const swatch = least(
      filled.filter(isSwatch),
      ({ box }) => distance({ x: word.box.left, y: centre(word.box).y }, box),
      unit,
    );
    if (!swatch) continue;
    swatches.add(swatch);
    legend.set(`${swatch.fill?.slice(0, 3)}`, word);
  }
  const marks = filled.filter((shape) => !swatches.has(shape) && legend.has(`${shape.fill?.slice(0, 3)}`));
  return ({ box }) => {
    const point = centre(box);
    const mark =
      least(
        marks.filter((shape) => distance(point, shape.box) === 0 && shape.holds(point)),
        (shape) => area(shape.box),
      ) ??
      least(
        marks.filter((shape) => Math.abs(centre(shape.box).x - point.x) < 2),
        (shape) => distance(point, shape.box) || Infinity,
        1.5 * unit,
      );
    return mark && legend.get(`${mark.fill?.slice(0, 3)}`);
  };
}
