import { expect, test } from 'vitest';
import { statementsOf } from '../../src/page/metadata/linked-data.ts';
import { article, byPolicies, judged, links } from './pages.ts';

const RECIPE = {
  '@type': 'Recipe',
  recipeIngredient: ['2 eggs', '300 g smoked haddock'],
  recipeInstructions: [
    'Poach the fish in milk.',
    { '@type': 'HowToSection', itemListElement: [{ '@type': 'HowToStep', text: 'Fold in the rice.' }] },
  ],
};
const QUESTIONS = {
  '@type': ['WebPage', 'FAQPage'],
  mainEntity: {
    name: 'May I bring a dog?',
    acceptedAnswer: { text: '<p>Yes, on a lead.</p><p>It’s free of charge.</p>' },
  },
};
const product = (description) => ({ '@type': 'Product', description });
const declaredBy = (...items) => statementsOf(items.map((item) => JSON.stringify(item)));

test.each([
  ['a recipe', [RECIPE], ['2 eggs', '300 g smoked haddock', 'Poach the fish in milk.', 'Fold in the rice.']],
  [
    'questions in a graph',
    [{ '@graph': [QUESTIONS] }],
    [QUESTIONS.mainEntity.acceptedAnswer.text, 'May I bring a dog?'],
  ],
  ['an only product', [product('A brass lamp.')], ['A brass lamp.']],
  ['several products', [product('A brass lamp.'), product('A tin lamp.')], []],
  ['values of the wrong type', [{ ...RECIPE, recipeIngredient: [null, 7, {}], recipeInstructions: null }], []],
])('the statements of %s', (_, items, statements) => {
  expect(declaredBy(...items)).toEqual(statements);
});

test('a broken script does not hide the statements of the next', () => {
  expect(statementsOf(['{"@type": "Recipe",', JSON.stringify(product('A brass lamp.'))])).toEqual(['A brass lamp.']);
});

test('declared ingredients stay in a sidebar, and the rest of it does not', () => {
  const script = `<script type="application/ld+json">${JSON.stringify(RECIPE)}</script>`;
  const sidebar = `<aside><ul><li>2 eggs</li><li>300&nbsp;g smoked <b>haddock</b></li></ul>${links('March', 'April')}</aside>`;
  const { on } = judged(script + article() + sidebar);
  expect(['2 eggs', 'haddock', 'March'].map(on)).toEqual(['keep', 'keep', 'drop sidebar']);
});

test('each paragraph of a declared answer stays in a drawer', () => {
  const drawer = `<div role="dialog"><p>May I bring a dog?</p><p>It's free of charge.</p><p>Choose your region</p></div>`;
  const { on } = byPolicies(article() + drawer, undefined, { statements: declaredBy(QUESTIONS) });
  expect(['a dog', 'free of', 'region'].map(on)).toEqual(['keep', 'keep', 'drop']);
});

test('declared questions stay in the article’s footer, but not in the site’s', () => {
  const footer = '<footer><p>May I bring a dog?</p></footer>';
  const decide = (body) => byPolicies(body, undefined, { statements: declaredBy(QUESTIONS) }).on('a dog');
  expect([decide(article().replace('</article>', `${footer}$&`)), decide(article() + footer)]).toEqual([
    'keep',
    'drop',
  ]);
});

test('a statement in Chinese is found', () => {
  const text = '这盏黄铜油灯适合在甲板上使用，防风又耐腐蚀。';
  expect(byPolicies(`${article()}<aside><p>${text}</p></aside>`, undefined, { statements: [text] }).on('黄铜')).toBe(
    'keep',
  );
});

test.each([
  [
    'a second copy of a kept line',
    `${article('<p>In week 9 the lamp is sold.</p>')}<aside><p>“In week 9 the lamp is sold.”</p></aside>`,
    'In week 9 the lamp is sold.',
  ],
  ['a line in a menu', `${article()}<nav><p>Lamps for every deck</p></nav>`, 'Lamps for every deck'],
  ['a short label', `${article()}<aside><p>Sea salt</p></aside>`, 'Sea salt'],
])('%s is not kept for being declared', (_, body, statement) => {
  expect(byPolicies(body, undefined, { statements: [statement] }).onLast(statement)).toBe('drop');
});

test.each(['<span itemprop="author">Ness Holm</span>', '<a rel="author" href="/nh">Ness Holm</a>'])(
  'the byline %s stays under the title',
  (name) => {
    expect(byPolicies(article().replace('</h1>', `$&<div>${name}</div>`)).on('Ness')).toBe('keep');
  },
);
