import { statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyWords, FEATURES, gatherEvidence, WIDTH } from '../../src/page/score/features/index.ts';
import { sigmoid } from '../../src/page/score/features/scale.ts';
import { LEAF_STEP, LEAF_ZERO, runForest, sumTrees, TREE } from '../../src/page/score/forest.ts';
import { groupBlocks } from '../../src/page/score/groups.ts';
import { applyForest, unpackModel } from '../../src/page/score/model.ts';
import weights from '../../src/page/score/weights.json' with { type: 'json' };
import { labelLines } from '../../train/labels.ts';
import examples from './lightgbm.json' with { type: 'json' };
import { article, judged, located, MENU, prose, TITLE } from './pages.ts';

test('the weights stay under 90 KB', () => {
  expect(statSync(new URL('../../src/page/score/weights.json', import.meta.url)).size).toBeLessThan(90_000);
});

test('every feature has its own name, and weights for other features are refused', () => {
  expect(new Set(FEATURES).size).toBe(WIDTH);
  expect(() => unpackModel({ ...weights, features: FEATURES.toReversed().join(' ') })).toThrow('npm run train');
});

test('a column holds the feature that it is named after', () => {
  const { rows } = gatherEvidence(located(`<nav><a href="/">Home</a></nav>${article()}`, { product: 2 }).location);
  const names = [
    'line.linked',
    'line.level',
    'mark.nav',
    'group.holdsTitle',
    'page.isProduct',
    'quoted.distance',
    'title.isSetAlike',
  ];
  const row = (line) => names.map((name) => rows[line * WIDTH + FEATURES.indexOf(name)]);
  expect([row(0), row(1)]).toEqual([
    [100, 7, 3, 1, 2, 127, 0],
    [0, 1, 0, 1, 2, 127, 2],
  ]);
});

test("the trees give LightGBM's own predictions, apart from the rounding of their leaves", () => {
  const { forest } = unpackModel(weights);
  expect(examples.length).toBeGreaterThan(90);
  for (const { row, logOdds } of examples) {
    const sum = sumTrees(forest, 0, forest.byteLength, new Uint8ClampedArray(Buffer.from(row, 'base64')), 0);
    expect(Math.abs(sum - logOdds)).toBeLessThan(0.02);
  }
});

test.each([
  [
    'Chinese',
    '渡轮每天早上七点从北码头出发，除非港务局在夜里挂起了风暴信号旗。乘客大多是上班族，他们都知道要站在左边。',
  ],
  ['Russian', 'Паром отходит от северного причала в семь утра, если ночью в порту не подняли штормовой флаг.'],
  ['Thai', 'เรือข้ามฟากออกจากท่าเหนือเวลาเจ็ดโมงเช้าทุกวัน เว้นแต่นายท่าจะชักธงเตือนพายุในตอนกลางคืน ผู้โดยสารส่วนใหญ่เป็นคนทำงาน'],
])('%s text is found with no landmark or class to help', (_, sentence) => {
  const text = [1, 2, 3, 4].map((number) => `<p>(${number}) ${sentence}</p>`).join('');
  const { on } = judged(`<div>${MENU}</div><div><h1>${TITLE}</h1>${text}</div><div>© 2025</div>`);
  expect(['(1)', '(4)', 'Routes', '©'].map(on)).toEqual(['keep', 'keep', 'drop navigation', 'drop footer']);
});

test.each([40, 100, 180])('a forest of %i trees is read to its end and no further', (trees) => {
  const bytes = new Uint8Array(trees * TREE);
  for (let at = 0; at < bytes.length; at += TREE) bytes.set([LEAF_ZERO >> 7, 1], at);
  expect(runForest(new DataView(bytes.buffer), new Uint8ClampedArray(1), 0)).toBe(trees * LEAF_STEP);
});

test('a long page is kept to its end', () => {
  const { verdicts } = judged(article(prose(600, 10))).analysis;
  expect(verdicts.filter(({ decision }) => decision !== 'keep')).toEqual([]);
});

test('a line gets the score of its own row, however many lines are alike', () => {
  const { location } = located(article('<h2>Fares</h2><p>Two pounds.</p>'.repeat(400)));
  const evidence = gatherEvidence(location);
  const model = unpackModel(weights);
  applyWords(evidence, model);
  const oneByOne = Float32Array.from(location.lines, (_, at) =>
    sigmoid(runForest(model.forest, evidence.rows, at * WIDTH)),
  );
  expect(applyForest(evidence, model.forest)).toEqual(oneByOne);
});

const { markup } = fc.letrec((tie) => ({
  markup: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom('', 'word', '<h1>Title</h1>', '<h2>Part</h2>', '<img src="a.png">', '<pre>x</pre>', MENU, prose(1)),
    fc
      .tuple(
        fc.constantFrom('div', 'span', 'nav', 'main', 'footer', 'li', 'a'),
        fc.constantFrom('', 'hidden', 'class="menu"', 'class="author"', 'class="post"', 'class="comments"'),
        fc.array(tie('markup'), { maxLength: 4 }),
      )
      .map(([tag, attribute, children]) => `<${tag} ${attribute}>${children.join('')}</${tag}>`),
  ),
}));

test('every block of any page gets a verdict, and every one not kept a reason and one region', () => {
  fc.assert(
    fc.property(fc.array(markup, { maxLength: 5 }), (parts) => {
      const { blocks, verdicts } = judged(parts.join('')).analysis;
      expect(verdicts).toHaveLength(blocks.length);
      for (const [index, { decision, reason, score }] of verdicts.entries()) {
        expect(score >= 0 && score <= 1).toBe(true);
        expect(reason === undefined).toBe(decision === 'keep');
        expect(reason === 'hidden').toBe(blocks[index].kind === 'hidden');
      }
      const grouped = groupBlocks(blocks, verdicts)
        .flat()
        .toSorted((a, b) => a.index - b.index);
      expect(grouped.map(({ index }) => index)).toEqual(verdicts.flatMap(({ reason }, index) => (reason ? index : [])));
    }),
    { seed: 7, numRuns: 150 },
  );
});

test('of two copies of a text, the trainer labels the one in the right surroundings', () => {
  const texts = [
    'Fares',
    'the boat leaves at seven',
    'Menu',
    'Fares',
    'the boat leaves at seven',
    'and is back by nine',
  ];
  const page = { mainText: 'Fares\nThe boat leaves at seven, and is back by nine.', mustKeep: [], mustDrop: [] };
  expect(labelLines(page, texts, []).targets).toEqual([0, 0, 0, 1, 1, 1]);
});
