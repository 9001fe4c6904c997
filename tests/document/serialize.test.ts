import { describe, expect, test } from 'vitest';
import { resolveOutput } from '../../src/document/options.ts';
import { serialize } from '../../src/document/serialize/index.ts';
import { plainText } from '../../src/document/text.ts';
import {
  br,
  code,
  del,
  em,
  grid,
  h,
  image,
  li,
  link,
  ol,
  p,
  parse,
  quote,
  strong,
  td,
  tex,
  tt,
  ul,
  write,
} from './support.ts';

describe('escaping', () => {
  test.each([
    'max_fan_speed and _private',
    '3 * 20 = 60, and *.txt',
    'C# and issue #88',
    'see [1], a[i] and [sic]',
    'from $5 a month',
    'a < b, x<y and 2 < 3',
    'R&D at AT&T',
    'C:\\Users\\me',
    '~5 to ~10 minutes (~3 km)',
    'a lone ` and a | b',
    '2.5 litres, -5 degrees, #1 seller',
    'https://a.example/_next/a_b?x=1&y=2',
  ])('leaves %s alone', (value) => expect(write(p(value))).toBe(value));

  test.each([
    ['*draft* and __init__', '\\*draft\\* and \\_\\_init\\_\\_'],
    ['$5 or $10', '\\$5 or \\$10'],
    ['1~5 和 6~9', '1\\~5 和 6\\~9'],
    ['a <div> and &amp;', 'a \\<div> and \\&amp;'],
    ['grid[2](x)', 'grid[2]\\(x)'],
    ['# of files', '\\# of files'],
    ['1998. That year', '1998\\. That year'],
    ['- 5', '\\- 5'],
    ['> 5', '\\> 5'],
    ['[key]: value', '\\[key]: value'],
    ['a\n===', 'a\n\\==='],
  ])('guards %s', (value, written) => expect(write(p(value))).toBe(written));

  test('drops control characters and mends lone surrogates', () => {
    expect(write(p('a\0b\x1b\ufdd0c \ud800'))).toBe('abc \ufffd');
  });
});

test.each([
  ['spaces and breaks move out of emphasis', p('a', strong(' b ', br), 'c'), 'a **b**  \nc'],
  ['neighbours merge', p(strong('a'), strong('b', strong('c'))), '**abc**'],
  ['marks nest', p(em('a ', strong('b'), ' c'), ', ', del(strong(em('d')))), '*a **b** c*, ~~***d***~~'],
  ['a Chinese colon moves out of bold', p(strong('注意：'), '请备份'), '**注意**：请备份'],
  ['quotation marks move out of bold', p('按', strong('“保存”'), '键'), '按“**保存**”键'],
  ['punctuation stays in where it parses', p(strong('Note:'), ' back up'), '**Note:** back up'],
  ['bold moves into a link between letters', p('见', strong(link('/a', '文档')), '一节'), '见[**文档**](/a)一节'],
  ['code holds backticks', p(tt('a`b'), ' ', tt('`')), '``a`b`` `` ` ``'],
  ['a TeX comment ends with its line', p(tex('5\\% % share\n+ b')), '$5\\%  + b$'],
  ['a price beside a formula is text', p('$5 for ', tex('n')), '\\$5 for $n$'],
  ['balanced parentheses stay in a URL', p(link('/Race_(x)', 'a')), '[a](/Race_(x))'],
  ['others are escaped, and spaces encoded', p(link('/a 1)b', 'a [1]')), '[a [1]](/a%201\\)b)'],
  ['a URL is written once', p('at ', link('https://a.example/', 'https://a.example'), '.'), 'at https://a.example.'],
  ['a URL ends before Chinese', p(link('https://a.example/', 'https://a.example/'), '。'), '<https://a.example/>。'],
  ['a URL does not swallow markup', p('https://a.example，点', strong('好')), '<https://a.example>，点**好**'],
  ['a link does not become a definition', p(link('/a', tt('x]:y'))), '[x\\]:y](/a)'],
  ['an image may have no URL', p(image('', 'A [map]')), '![A \\[map\\]]()'],
  ['MathML passes through', p({ type: 'html', value: '<math><mi>x</mi></math>' }), '<math><mi>x</mi></math>'],
  ['a heading is one line', h(2, 'a', br, 'b #'), '## a b \\#'],
  ['a fence outgrows its code', code('```\na', 'md', 'notes.md'), '````md notes.md\n```\na\n````'],
  [
    'code keeps its bytes in a quoted list',
    quote(ul(li('a', code('\tb \n\n  c')))),
    '> - a\n>   ```\n>   \tb \n>\n>     c\n>   ```',
  ],
  ['a callout is named', { ...quote('Hot'), data: { callout: 'warning' } }, '> [!WARNING]\n> Hot'],
  ['lists are tight', ol(9, li('a', ul('b')), 'c'), '9. a\n   - b\n10. c'],
  ['lists stay apart', [ul('a'), p(), ul('b'), ol(1, 'c'), ol(1, 'd')], '- a\n\n* b\n\n1. c\n\n1) d'],
  ['an empty step holds its number', ol(1, li(), 'b', li(), 'd'), '2. b\n3.\n4. d'],
  ['tasks keep their state', ul({ ...li('a'), checked: true }, { ...li('b'), checked: false }), '- [x] a\n- [ ] b'],
  [
    'pipes in cells',
    grid(1, ['a|b', td(p(tt('c|d'))), td(p(tex('|x|+\\|y\\|'))), td(p(tt('e\\|f')))]),
    '|a\\|b|`c\\|d`|$\\vert x\\vert +\\Vert y\\Vert$|e\\\\\\|f|\n|-|-|-|-|',
  ],
])('%s', (_, blocks, written) => expect(write(blocks)).toBe(written));

test('a Markdown file comes back as it was', () => {
  const source = [
    'A [guide][g], ![logo][l], a note[^n] and <kbd>Esc</kbd>,\nwrapped.',
    '|a|b|\n|-|-|\n|1|`2`|',
    '<details>\n<summary>More</summary>\n</details>',
    '$$\nx^2\n$$',
    '---',
    '[^n]: One.\n\n    Two.',
    '[g]: https://a.example/g "The \\"guide\\""\n[l]: logo.png',
  ].join('\n\n');
  expect(write(parse(source).children)).toBe(source);
});

describe('the header', () => {
  const page = (metadata, options = {}) =>
    serialize({ tree: { type: 'root', children: [p('Body')] }, metadata }, resolveOutput(options));

  test('is the title and a clean source URL', () => {
    const url = 'https://me:secret@a.example/p?id=7&utm_source=x';
    expect(page({ title: 'A *b*\n<i>', url })).toBe('# A \\*b\\* \\<i>\n\nhttps://a.example/p?id=7\n\nBody\n');
  });

  test('leaves out what is missing', () => {
    expect(page({ title: '', url: 'javascript:alert(1)' })).toBe('Body\n');
    expect(page({ title: '', url: '' }, { frontMatter: true })).toBe('Body\n');
  });

  test('keeps a URL whole that looks like emphasis', () => {
    expect(page({ title: '', url: 'https://a.example/__init__/' })).toBe('<https://a.example/__init__/>\n\nBody\n');
  });

  test('as front matter keeps hostile text on its line', () => {
    const metadata = { title: 'a"\n---\nb: !!js', url: 'https://a.example/', language: 'no' };
    expect(page(metadata, { frontMatter: true })).toBe(
      '---\ntitle: "a\\" --- b: !!js"\nurl: "https://a.example/"\nlanguage: "no"\n---\n\nBody\n',
    );
  });
});

test('plainText gives a line for each block and tabs between cells', () => {
  const table = { ...grid(1, ['a', 'b'], ['1', '2']), caption: p('Sums').children };
  expect(plainText(quote(p('x', strong('y'), image('/i', 'z')), table))).toBe('xyz\nSums\na\tb\n1\t2');
});
