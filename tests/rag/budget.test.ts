import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveOutput } from '../../src/document/options.ts';
import { serialize } from '../../src/document/serialize/index.ts';
import { fitBudget } from '../../src/rag/budget.ts';
import { outline, withoutSections } from '../../src/rag/outline.ts';
import { loadCounter } from '../../src/tokens/counter.ts';
import { parse } from '../document/support.ts';
import { bodyWords, document, markdowns, nodesOf, prose } from './support.ts';

const count = await loadCounter();
const settings = resolveOutput();

test('never exceeds the budget, keeps a prefix, and cuts no code, formula or row', () => {
  fc.assert(
    fc.property(markdowns, fc.integer({ min: 1, max: 1500 }), (source, budget) => {
      const { markdown, tokens, omitted } = fitBudget(document(source), settings, budget, count);
      expect(tokens).toBe(count(markdown));
      expect(tokens).toBeLessThanOrEqual(budget);
      if (omitted.length === 0) expect(markdown).toBe(serialize(document(source), settings));
      else if (budget > 60) expect(markdown).toMatch(/Left out to fit the token budget: .+\.\n$/);

      if (omitted.some(({ kind }) => kind === 'block')) return;
      const withoutImages = (text: string) => bodyWords(text.replace(/!\[.*?\]/g, ''));
      const kept = withoutImages(markdown);
      expect(kept).toEqual(withoutImages(source).slice(0, kept.length));
      const atoms = (text: string) =>
        nodesOf(parse(text), 'code', 'math', 'inlineMath', 'tableRow').map(
          (node) => node.value ?? node.children.length,
        );
      expect(atoms(markdown)).toEqual(atoms(source).slice(0, atoms(markdown).length));
    }),
    { seed: 5, numRuns: Number(process.env.RUNS ?? 45) },
  );
});

test('gives up link URLs, images, doubtful blocks and then sections from the end', () => {
  const path = 'x1/'.repeat(30);
  const page = document(
    `# T\n\nSee [this](https://example.com/${path}).\n\n![chart](https://example.com/${path}a.png)\n\n${prose(30, 'd')}\n\n` +
      `## One\n\n${prose(30, 'a')}\n\n## Two\n\n### Three\n\n${prose(30, 'b')}`,
  );
  page.tree.children[2].data = { doubtful: true };
  const steps: string[] = [];
  for (let budget = 1000; steps.length < 5; ) {
    const { tokens, omitted } = fitBudget(page, settings, budget, count);
    steps.push(omitted.map(({ label }) => label).join(', '));
    budget = tokens - 1;
  }
  expect(steps).toEqual([
    '',
    'link URLs',
    'link URLs, images',
    'link URLs, images, doubtful blocks',
    'link URLs, images, doubtful blocks, Two, Three',
  ]);
});

test('cuts the only section between sentences, and names what is gone', () => {
  const { markdown } = fitBudget(document(`# T\n\n${prose(200)}\n\n## Later\n\nText.`), settings, 70, count);
  expect(markdown).toBe(
    `# T\n\n${prose(20)}\n\nLeft out to fit the token budget: the rest of this section; section "Later".\n`,
  );
});

test('cuts into a long section rather than leave most of the budget unused', () => {
  const { markdown } = fitBudget(document(`By Ann.\n\n## Report\n\n${prose(900)}`), settings, 300, count);
  expect(markdown).toBe(
    `By Ann.\n\n## Report\n\n${prose(130)}\n\nLeft out to fit the token budget: the rest of this section.\n`,
  );
});

test.each([
  ['opens the text', `\`\`\`\n${'call();\n'.repeat(500)}\`\`\``, '(A long block is left out.)'],
  [
    'is in a step',
    `1. Run:\n   \`\`\`\n${'   call();\n'.repeat(500)}   \`\`\``,
    '1. Run:\n\n   (A long block is left out.)',
  ],
])('goes on past a long code block that %s', (_, block, marked) => {
  const { markdown } = fitBudget(document(`# T\n\n${block}\n\n## Use\n\n${prose(30)}`), settings, 200, count);
  expect(markdown).toBe(
    `# T\n\n${marked}\n\n## Use\n\n${prose(30)}\n\nLeft out to fit the token budget: long blocks where marked.\n`,
  );
});

test('the outline covers every block, and a section leaves with its subsections', () => {
  const { tree } = document('Intro.\n\n## A\n\na\n\n#### A1\n\nb\n\n## B\n\nc');
  expect(outline(tree).map(({ id, depth, title, parent }) => [id, depth, title, parent])).toEqual([
    [0, 0, '', undefined],
    [1, 2, 'A', undefined],
    [2, 4, 'A1', 1],
    [3, 2, 'B', undefined],
  ]);
  expect(outline(tree).flatMap(({ blocks }) => blocks)).toEqual(tree.children);
  expect(outline(withoutSections(tree, [1])).map(({ title }) => title)).toEqual(['', 'B']);
});
