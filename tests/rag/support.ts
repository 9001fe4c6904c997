import fc from 'fast-check';
import { readText } from '../../src/text/index.ts';

export const document = (markdown: string, url = '') => readText(markdown, { name: 'test.md', url });

/** Distinct words, `w1 w2 …`, in sentences of ten. */
export function prose(words: number, prefix = 'w') {
  const word = (at: number) => `${at % 10 === 0 ? prefix.toUpperCase() : prefix}${at}${at % 10 === 9 ? '.' : ''}`;
  return Array.from({ length: words }, (_, at) => word(at)).join(' ');
}

// `§` stands for a word of the body and `¶` for one of a heading or a table's header; each gets its own number.
const repeated = (unit: string, most: number) => fc.integer({ min: 1, max: most }).map((times) => unit.repeat(times));
const inlines = fc
  .array(
    fc.oneof(
      repeated('§ ', 40),
      repeated('The § is §. ', 12),
      repeated('中文§句子，没有空格。', 12),
      repeated('§ ', 40).map((words) => `**${words.trim()}** `),
      repeated('§ ', 30).map((words) => `[${words.trim()}](https://example.com/page) `),
      fc.constantFrom('`§ = 1` ', '$§^2$ ', '§ \\# \\- 1. \\| ', '§  \n§ ', '![§](https://example.com/a.png) '),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((parts) => parts.join('').trim());
const code = repeated('§();\n', 60).map((lines) => `\`\`\`js\n${lines}\`\`\``);
const list = fc
  .tuple(fc.constantFrom('-', '1.'), fc.array(fc.oneof(inlines, inlines, code), { minLength: 1, maxLength: 5 }))
  .map(([marker, items]) =>
    items.map((item) => `${marker} ${item.replaceAll('\n', '\n   '.slice(0, marker.length + 2))}`).join('\n'),
  );
const block = fc.oneof(
  inlines,
  fc.integer({ min: 1, max: 6 }).map((depth) => `${'#'.repeat(depth)} ¶`),
  fc.constant('## ¶ ¶'),
  code,
  list,
  fc.oneof(inlines, list).map((inner) => inner.replace(/^/gm, '> ')),
  repeated('|§|§ §|\n', 50).map((rows) => `|¶|¶|\n|-|-|\n${rows.trim()}`),
  repeated('§ + ', 50).map((terms) => `$$\n${terms}1\n$$`),
);

/** Markdown with every construct, whose words are `q1z`, `q2z`… in the body and `h1z`… where they may repeat. */
export const markdowns = fc.array(block, { minLength: 1, maxLength: 14 }).map((blocks) => {
  let next = 0;
  return blocks.join('\n\n').replace(/[§¶]/g, (mark) => `${mark === '§' ? 'q' : 'h'}${next++}z`);
});

export const bodyWords = (text: string) => text.match(/q\d+z/g) ?? [];

/** The nodes of these types, in order. */
export function nodesOf(node, ...types: string[]) {
  return types.includes(node.type) ? [node] : (node.children ?? []).flatMap((child) => nodesOf(child, ...types));
}
