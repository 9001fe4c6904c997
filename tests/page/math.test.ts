import { expect, test } from 'vitest';
import { bodyOf, useEngine } from './harness.ts';

const { body, open } = useEngine();

const SQUARE = '<msup><mi>x</mi><mn>2</mn></msup>';
const layer = (top, content) =>
  `<span style="top:${top}em"><span class="pstrut" style="height:3em"></span>${content}</span>`;
const glyph = (kind, code) => `<g data-mml-node="${kind}"><use data-c="${code}"></use></g>`;

test.each([
  [
    'an annotation',
    `<span class="katex"><math><semantics>${SQUARE}<annotation encoding="application/x-tex">x^2</annotation></semantics></math><span class="katex-html">x2</span></span>`,
    'x^2',
  ],
  [
    'a script after its rendering',
    '<span class="MathJax_Preview">x^2</span><span class="MathJax">x2</span><script type="math/tex">x^2</script>',
    'x^2',
  ],
  ['a script alone', '<script type="math/tex">x^2</script>', 'x^2'],
  ['a data attribute', '<span data-formula="x^2"><svg width="9" height="9"></svg></span>', 'x^2'],
  ['an image', '<img class="latex" alt="{\\displaystyle x^2}">', 'x^2'],
  ['an image service', '<img src="/latex.php?latex=x%5E2+%2B+1&bg=fff">', 'x^2 + 1'],
  ['source that was never rendered', '<span class="math inline">\\(x^2\\)</span>', 'x^2'],
  ['delimiters in prose', '\\(\\alpha_1\\)', '\\alpha_1'],
  ['MathML', `<math>${SQUARE}</math>`, 'x^{2}'],
  [
    'MathML accents',
    '<math><mover><mi>x</mi><mo>‾</mo></mover><mo>⋯</mo><mover><mi>v</mi><mo>→</mo></mover></math>',
    '\\bar{x} \\cdots \\vec{v}',
  ],
  [
    'KaTeX layout alone',
    `<span class="katex"><span class="katex-html"><span class="mfrac"><span class="vlist">${layer(-2.3, 'b')}${layer(-3.2, '')}${layer(-3.7, 'a')}</span></span></span></span>`,
    '\\frac{a}{b}',
  ],
  [
    'a MathJax drawing alone',
    `<mjx-container><svg><g><g data-mml-node="math"><g data-mml-node="msubsup">${glyph('mi', '1D465')}${glyph('mn', '32')}${glyph('mi', '1D456')}</g></g></g></svg></mjx-container>`,
    'x_{i}^{2}',
  ],
])('a formula is written once from %s', async (_, html, tex) => {
  expect(await body(`<p>Take ${html} here.</p>`)).toBe(`Take $${tex}$ here.`);
});

test('an equation table is an equation with its number', async () => {
  const html = `<table><tr><td><math alttext="x^2">${SQUARE}</math><td><math alttext="=y_1"><mi>y</mi></math><td>(3)</table>`;
  expect(await body(html)).toBe('$$\nx^2 =y_1\n$$\n\n(3)');
});

test('prices are not math, even where the page renders TeX', async () => {
  const html = '<script type="text/x-mathjax-config"></script><p>From $5 to $9, or $10-$20; let $n$ vary.</p>';
  expect(await body(html)).toMatch(/^From \\\$5 to \\\$9, or \\\$10-\\\$20; let \$n\$ vary\.$/);
});

test('MathML that cannot be converted is kept, without any HTML that it held', async () => {
  const html = '<p>Take <math><mfrac><mi>a<img src="x" onerror="go()"></mi></mfrac></math> here.</p>';
  expect(await body(html)).toBe('Take <math><mfrac><mi>a</mi></mfrac></math> here.');
});

const SENTENCE = 'berth nine is free of charge for the whole season';
const annotated = (mathml, tex) =>
  `<math><semantics>${mathml}<annotation encoding="application/x-tex">${tex}</annotation></semantics></math>`;

test.each([
  ['MathML', annotated(SQUARE, `x^2 \\text{${SENTENCE}}`), 'x^{2}'],
  [
    'KaTeX',
    `<span class="katex">${annotated(`<mtext>${SENTENCE}</mtext>`, `\\text{${SENTENCE}}`)}<span class="katex-html"><span class="mord mathnormal">y</span></span></span>`,
    'y',
  ],
])('source with a sentence that its %s does not draw gives way to the drawing', async (_, html, tex) => {
  expect(await body(`<p>Take ${html} here.</p>`)).toBe(`Take $${tex}$ here.`);
});

test.each([
  [`<mtext>${SENTENCE}</mtext>`, `\\mbox{${SENTENCE}}`],
  [SQUARE, 'x^2\\label{eq:the-square-of-the-length-of-the-outer-harbour-wall}'],
  [SQUARE, `\\begin{array}{${'c'.repeat(40)}}x^2\\end{array}`],
])('source whose words are drawn, or only name something, stays', async (mathml, tex) => {
  expect(await body(`<p>Take ${annotated(mathml, tex)} here.</p>`)).toBe(`Take $${tex}$ here.`);
});

test('source kept outside the DOM comes first', async () => {
  const page = await open(`<p>Take <mjx-container><math>${SQUARE}</math></mjx-container> here.</p>`);
  const markdown = await page.evaluate(
    () => FeedMark.convert(document, { scope: 'page', texOf: () => '\\sq x' }).markdown,
  );
  expect(bodyOf(markdown)).toBe('Take $\\sq x$ here.');
});
