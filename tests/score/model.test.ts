import { statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locate } from '../../src/page/locate/index.ts';
import { sigmoid } from '../../src/page/score/features/scale.ts';
import { LEAF_STEP, LEAF_ZERO, runForest, TREE } from '../../src/page/score/forest.ts';
import { groupBlocks } from '../../src/page/score/groups.ts';
import { applyForest, applyWords, gatherEvidence, unpackModel, WIDTH } from '../../src/page/score/model.ts';
import weights from '../../src/page/score/weights.json' with { type: 'json' };
import { labelLines } from '../../train/labels.ts';
import { article, judged, MENU, prose, TITLE } from './pages.ts';

test('the weights stay under 300 KB', () => {
  expect(statSync(new URL('../../src/page/score/weights.json', import.meta.url)).size).toBeLessThan(300_000);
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

test.each([40, 100, 360])('a forest of %i trees is read to its end and no further', (trees) => {
  const bytes = new Uint8Array(trees * TREE);
  for (let at = 0; at < bytes.length; at += TREE) bytes.set([LEAF_ZERO >> 7, 1], at);
  expect(runForest(new DataView(bytes.buffer), new Uint8ClampedArray(1), 0)).toBe(trees * LEAF_STEP);
});

test('a long page is kept to its end', () => {
  const { verdicts } = judged(article(prose(600, 10))).analysis;
  expect(verdicts.filter(({ decision }) => decision !== 'keep')).toEqual([]);
});

test('a line gets the score of its own row, however many lines are alike', () => {
  const { page, blocks } = judged(article('<h2>Fares</h2><p>Two pounds.</p>'.repeat(400))).analysis;
  const evidence = gatherEvidence(locate(page, blocks, { title: TITLE, summary: '' }));
  const model = unpackModel(weights);
  applyWords(evidence, model);
  const oneByOne = Float32Array.from(blocks, (_, at) => sigmoid(runForest(model.forest, evidence.rows, at * WIDTH)));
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
