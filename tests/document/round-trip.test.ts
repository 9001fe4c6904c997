import fc from 'fast-check';
import { expect, test } from 'vitest';
import { br, code, grid, h, image, li, link, p, parse, search, td, tex, text, tt, ul, write } from './support.ts';

const HAZARDS = [
  ...'*_~`$[]()<>!&#|\\-+=:;.,"\'^@/ ',
  ...[
    '**',
    '__',
    '~~',
    '~~~',
    '```',
    '$$',
    '---',
    '===',
    '1.',
    '2)',
    '1. ',
    '- ',
    '# ',
    '> ',
    '[x] ',
    '[^1]',
    '](',
    ']:',
  ],
  ...['<div>', '<b', '</p>', '<!--', '&amp;', '&#35;', 'https://a.example/x', 'www.a.example', 'me@a.example', '|-|'],
  ...['a', 'word', 'snake_case', '7', ' ', ' ', '\t', '\u00a0', '\u3000', '中文', '，', '“', '”', '：', '€', '😀', 'é'],
];
const words = (extra = []) =>
  fc.array(fc.constantFrom(...HAZARDS, ...extra), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(''));
const solid = words().filter((value) => value.trim() === value);
const url = words().map((tail) => `https://b.example/${tail.replace(/\s/g, '')}z`);
const some = (item, maxLength = 3) => fc.array(item, { minLength: 1, maxLength });

function inlines(depth, inLink = false) {
  // What code and formulas cannot hold in a link or cell is covered by examples.
  const literal = inLink ? solid.filter((value) => !value.includes(']:')) : solid;
  const leaves = [
    { weight: 6, arbitrary: words(['\n']).map(text) },
    { weight: 3, arbitrary: fc.constantFrom('a', 'two words', ' ', '字').map(text) },
    { weight: 1, arbitrary: fc.constant(br) },
    { weight: 1, arbitrary: literal.filter((value) => !value.includes('\\|')).map(tt) },
    { weight: 1, arbitrary: literal.filter((value) => !value.includes('|')).map(tex) },
    { weight: 1, arbitrary: fc.tuple(url, solid).map(([source, alt]) => image(source, alt)) },
  ];
  if (!inLink) {
    leaves.push({ weight: 1, arbitrary: url.map((address) => link(address, address)) });
    leaves.push({ weight: 1, arbitrary: fc.constant({ type: 'footnoteReference', identifier: '1' }) });
  }
  if (depth === 0) return some(fc.oneof(...leaves));
  const type = fc.constantFrom('strong', 'strong', 'emphasis', 'emphasis', 'delete');
  const parents = [{ weight: 7, arbitrary: fc.record({ type, children: inlines(depth - 1, inLink) }) }];
  if (!inLink) {
    const label = inlines(depth - 1, true);
    parents.push({ weight: 2, arbitrary: fc.tuple(url, label).map(([to, parts]) => link(to, 'to', ...parts)) });
  }
  return some(fc.oneof(...leaves, ...parents), 4);
}

const isVisible = (nodes) => signsOf(nodes).some(({ sign }) => /\S/.test(sign));
const line = inlines(2).filter(isVisible);
const paragraph = line.map((nodes) => p(...nodes));

function blocks(depth) {
  const leaf = fc.oneof(
    { weight: 5, arbitrary: paragraph },
    {
      weight: 1,
      arbitrary: fc.tuple(fc.integer({ min: 1, max: 6 }), line).map(([level, nodes]) => h(level, ...nodes)),
    },
    { weight: 1, arbitrary: fc.constant({ type: 'thematicBreak' }) },
    { weight: 1, arbitrary: solid.map((value) => ({ type: 'math', value })) },
    {
      weight: 2,
      arbitrary: fc
        .tuple(words(['\n', '\n', '\n\n', '\n\t', '\n    ', '\n \n']), fc.option(solid))
        .map(([value, meta]) => code(value, meta && 'c++', meta)),
    },
    { weight: 1, arbitrary: fc.tuple(paragraph, paragraph).map(([a, b]) => grid(1, [td(a), 'b'], ['c', td(b)])) },
  );
  if (depth === 0) return some(leaf);
  const children = blocks(depth - 1);
  const item = fc.tuple(children, fc.constantFrom(null, null, true, false)).map(([nodes, checked]) => ({
    type: 'listItem',
    children: nodes,
    checked: nodes[0].type === 'paragraph' ? checked : null,
  }));
  const list = fc.record({
    type: fc.constant('list'),
    ordered: fc.boolean(),
    start: fc.constantFrom(0, 1, 1, 9, 99),
    children: some(item, 2),
  });
  return some(fc.oneof(leaf, leaf, list, fc.record({ type: fc.constant('blockquote'), children })));
}

/** One entry for each character or atom, with the marks and link around it. */
function signsOf(nodes, marks = [], target = '') {
  return nodes.flatMap((node) => {
    const entry = (sign) => ({ sign, marks, target });
    if (node.type === 'text') return [...node.value].map(entry);
    if (node.type === 'break') return entry('\n');
    if (node.type === 'html') return entry(node.value === '<br>' ? '\n' : `html(${node.value})`);
    if (node.type === 'inlineCode') return [...node.value].map((character) => entry(`code(${character})`));
    if (node.type === 'inlineMath') return entry(`math(${plainTex(node.value)})`);
    if (node.type === 'image') return entry(`image(${node.alt}, ${plainUrl(node.url)})`);
    if (node.type === 'footnoteReference') return entry(`note(${node.identifier})`);
    if (node.type === 'link' && node.children[0]?.value === node.url)
      return [...node.url].map((sign) => ({ ...entry(sign), isUrl: true }));
    if (node.type !== 'link') return signsOf(node.children, [...marks, node.type], target);
    // GFM links bare addresses by itself; only the links labelled here are compared.
    const isLabelled = signsOf(node.children)[0]?.sign === 't' && node.url.startsWith('https://b.example/');
    return signsOf(node.children, marks, isLabelled ? plainUrl(node.url) : target);
  });
}

const plainTex = (tex) => tex.replace(/ |\{\}/g, '');
const plainUrl = (address) => address.replaceAll('%3C', '<').replaceAll('%3E', '>');

/** A block's structure. Its visible signs are added to `signs`. */
function shapeOf(node, signs) {
  const { type, children } = node;
  if (type === 'paragraph' || type === 'heading' || type === 'tableCell') {
    const all = signsOf(children);
    signs.push(...all.filter(({ sign }) => /\S/.test(sign)));
    const spelled = all.map(({ sign, target }) => (/\S/.test(sign) ? sign + (target && `<${target}>`) : ' ')).join('');
    return {
      depth: node.depth,
      text: spelled
        .replace(/\s+/g, ' ')
        .replace(/ (?=math\()/g, '')
        .trim(),
    };
  }
  if (type === 'math') return { type, value: plainTex(node.value) };
  if (type === 'code') return { type, value: node.value, lang: node.lang ?? null, meta: node.meta ?? null };
  if (type === 'gridCell') return shapeOf(children[0], signs);
  return {
    type: type.replace('grid', 'table'),
    start: node.ordered ? node.start : null,
    checked: node.checked ?? null,
    children: children?.map((child) => shapeOf(child, signs)),
  };
}

function expectRoundTrip(nodes) {
  const children = [...nodes, { type: 'footnoteDefinition', identifier: '1', children: [p('note')] }];
  const markdown = write(children);
  const [given, read] = [[], []];
  expect(shapeOf(parse(markdown), read), markdown).toEqual(shapeOf({ type: 'root', children }, given));
  given.forEach(({ sign, marks, isUrl }, index) => {
    const found = read[index].marks;
    expect(
      found.filter((mark) => !marks.includes(mark)),
      `no mark is invented in ${markdown}`,
    ).toEqual([]);
    if (isUrl || !/^[a-z字]$/.test(sign)) return;
    // Marks that meet inside a word cannot always all be written; the strongest one must be.
    const struck = given.some((other) => other.marks.includes('delete'));
    const bold = given.some((other) => other.marks.includes('strong'));
    const required = struck ? 'delete' : bold ? 'strong' : 'emphasis';
    expect(found.includes(required), `${required} on "${sign}" in ${markdown}`).toBe(marks.includes(required));
  });
}

test('a random paragraph, written and parsed again, keeps its text, links and emphasis', () => {
  fc.assert(
    fc.property(paragraph, (node) => expectRoundTrip([node])),
    search,
  );
}, 0);

test('text made of a few hazards, so that they meet often, comes back in every place', () => {
  const crowded = fc.array(fc.constantFrom(...HAZARDS), { minLength: 2, maxLength: 4 }).chain((few) => {
    const piece = some(fc.constantFrom(...few, ...few, 'a', ' ', '\n'), 6).map((parts) => text(parts.join('')));
    const atom = fc.constantFrom(br, tt('c'), tex('m'), { type: 'footnoteReference', identifier: '1' });
    const type = fc.constantFrom('strong', 'emphasis', 'delete');
    const marked = (child) => fc.record({ type, children: some(child) });
    const inner = fc.oneof(piece, marked(piece));
    const linked = inner.map((node) => link('https://b.example/', 'to', node));
    return some(fc.oneof(piece, piece, piece, atom, marked(inner), linked), 5).filter(isVisible);
  });
  const everywhere = (nodes) => [p(...nodes), ul(li(p(...nodes))), h(2, ...nodes), grid(1, ['a'], [td(p(...nodes))])];
  fc.assert(
    fc.property(crowded, (nodes) => expectRoundTrip(everywhere(nodes))),
    search,
  );
}, 0);

test('a random document, written and parsed again, keeps its text and structure', () => {
  fc.assert(fc.property(blocks(2), expectRoundTrip), { ...search, numRuns: search.numRuns / 5 });
}, 0);
