import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addCells, assemble } from '../../src/capture/cells.ts';
import { Sequence } from '../../src/capture/merge.ts';
import { joinRows } from '../../src/capture/rows.ts';

const settings = { seed: 16, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) };

/** Windows from a start to the end and then to the beginning, each sharing an item or more with what came before. */
function windowsOver(count, start, moves) {
  const windows = [[start, Math.min(start + 3, count)]];
  let [low, high] = windows[0];
  for (let at = 0; high < count || low > 0; at++) {
    const [overlap, advance] = moves[at % moves.length];
    if (high < count) windows.push([Math.max(high - overlap, low), Math.min(high + advance, count)]);
    else windows.push([Math.max(low - advance, 0), Math.min(low + overlap, count)]);
    [low, high] = [Math.min(low, windows.at(-1)[0]), Math.max(high, windows.at(-1)[1])];
  }
  return windows;
}

function merged(
  items,
  windows,
  { shiftOf = (_step) => 0, textOf = (item, _step) => item.text, isTicking = false } = {},
) {
  const placed = items.map((item, id) => ({
    ...item,
    id,
    top: items.slice(0, id).reduce((sum, { height }) => sum + height, 0),
  }));
  const sequence = Object.assign(new Sequence(), { isTicking });
  windows.forEach(([from, to], step) => {
    const window = placed.slice(from, to);
    const seen = window.map((item) => ({
      position: item.top + shiftOf(step),
      signature: textOf(item, step),
      weight: 1,
    }));
    for (const [at, entry] of sequence.add(seen).unread) entry.value = window[at].id;
  });
  return sequence.entries.map(({ value }) => value);
}

const heights = fc.integer({ min: 12, max: 400 });
const moves = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 0, max: 9 })), { maxLength: 8 })
  .map((some) => [...some, [2, 3]]);
const itemsOf = (text) => fc.array(fc.record({ text, height: heights }), { minLength: 1, maxLength: 80, size: 'max' });
const everyId = (items) => items.map((_, id) => id);

test('every item comes once and in order, however many are equal', () => {
  const property = fc.property(
    itemsOf(fc.constantFrom('ok', 'ok', 'ok', 'retry')),
    fc.nat(),
    moves,
    (items, start, steps) => {
      expect(merged(items, windowsOver(items.length, start % items.length, steps))).toEqual(everyId(items));
    },
  );
  fc.assert(property, settings);
});

test('all positions may shift between windows, as when older turns are prepended', () => {
  const shifts = fc.array(fc.integer({ min: -5000, max: 5000 }), { minLength: 1 });
  const property = fc.property(itemsOf(fc.constant('')), fc.nat(), moves, shifts, (items, start, steps, shift) => {
    const changes = { shiftOf: (step) => shift[step % shift.length], textOf: ({ id }) => `turn ${id}` };
    expect(merged(items, windowsOver(items.length, start % items.length, steps), changes)).toEqual(everyId(items));
  });
  fc.assert(property, settings);
});

test('items whose text changes between two sights are not doubled', () => {
  const property = fc.property(itemsOf(fc.constant('')), fc.nat(), moves, (items, start, steps) => {
    const ticking = { isTicking: true, textOf: ({ id }, step) => `${id} at ${step}` };
    expect(merged(items, windowsOver(items.length, start % items.length, steps), ticking)).toEqual(everyId(items));
  });
  fc.assert(property, settings);
});

const rowsAt = (...tops) => tops.map((top) => ({ position: top, signature: `row ${top}`, weight: 1 }));

test('a window that shares nothing is refused, and once attached it follows a hole', () => {
  const sequence = new Sequence();
  sequence.add(rowsAt(0, 20, 40));
  expect(sequence.add(rowsAt(100, 120))).toBeUndefined();
  sequence.attach(rowsAt(100, 120), 1);
  sequence.attach(rowsAt(-80, -60), -1);
  expect(sequence.entries.map(({ position, followsHole }) => `${followsHole ? '…' : ''}${position}`).join(' ')).toBe(
    '-80 -60 …0 20 40 …100 120',
  );
});

test('other rows in the places of known ones are refused, as when a grid jumps by an estimate', () => {
  const sequence = new Sequence();
  sequence.add(rowsAt(0, 20, 40));
  expect(sequence.add(rowsAt(80, 100, 120).map((row) => ({ ...row, position: row.position - 60 })))).toBeUndefined();
});

test('after a window that was drawn late, positions alone place nothing', () => {
  const sequence = Object.assign(new Sequence(), { isTicking: true });
  sequence.add(rowsAt(0, 20, 40));
  sequence.add(rowsAt(0, 20, 40).map((row) => ({ ...row, position: row.position + 40 })));
  expect(sequence.add(rowsAt(80, 100, 120))).toBeUndefined();
});

test('bands of columns, in any order and with any overlap, make the whole table', () => {
  const bands = fc.array(fc.tuple(fc.nat(11), fc.integer({ min: 1, max: 6 })));
  const property = fc.property(bands, fc.double({ min: -1.9, max: 1.9, noNaN: true }), (seen, wobble) => {
    const cell = (x, shift) => ({
      start: 100 * x + shift,
      end: 100 * x + 100 + shift,
      rowSpan: 1,
      header: false,
      size: 1,
      blocks: [x],
    });
    const row = [];
    for (const [at, [from, count]] of [...seen, [6, 6], [0, 6]].entries()) {
      addCells(
        row,
        Array.from({ length: Math.min(count, 12 - from) }, (_, x) => cell(from + x, at % 2 ? wobble : 0)),
        4,
      );
    }
    const grid = assemble([[{ ...cell(2, 6), end: 506 }]], [row], 4);
    expect(grid.children[1].children.map(({ column, colSpan, children }) => [column, colSpan, ...children])).toEqual(
      Array.from({ length: 12 }, (_, x) => [x, 1, x]),
    );
    expect(grid.children[0].children).toMatchObject([{ column: 2, colSpan: 3, header: true }]);
  });
  fc.assert(property, settings);
});

const row = (text, number?, isFull = false) => ({ parts: [text].flat(), number, isFull });

test('wrapped rows are joined by the gutter, and skipped numbers are a fold', () => {
  const joined = joinRows([row('  let total = ', 1), row('    price;'), row('', 2), row(['a ', '  b'], 9)]);
  expect(joined).toEqual({ lines: ['  let total = price;', '', 'a b'], folds: [[3, 8]], first: 1, last: 9 });
});

test('a removed row is no wrapped part of the line above, and makes the listing a diff', () => {
  const rows = [row('go()', 1), { ...row(['slow()', 'wait()']), sign: '-' }, { ...row('fast()', 2), sign: '+' }];
  expect(joinRows(rows).lines).toEqual([' go()', '-slow()', '-wait()', '+fast()']);
});

test("a terminal's full row goes on in the next, unless that opens as the others do or it is a rule", () => {
  const stamped = ['10:01 up', '10:02 up', '10:03 up'].map((text) => row(text));
  const rows = [
    ...stamped,
    row('10:04 disk is fu', undefined, true),
    row('ll'),
    row('10:05 just fits!', undefined, true),
    row('10:06 up'),
    row('='.repeat(16), undefined, true),
    row('Done'),
  ];
  expect(joinRows(rows).lines.slice(3)).toEqual([
    '10:04 disk is full',
    '10:05 just fits!',
    '10:06 up',
    '='.repeat(16),
    'Done',
  ]);
});
