// Asks questions of the regression pages with BM25, and compares FeedMark's chunks with fixed slices of the same text.
import MiniSearch from 'minisearch';
import { parseHtml } from '../../src/cli/html.ts';
import { chunk, convert, loadCounter, type Result } from '../../src/index.ts';
import { wordsOf } from '../../src/text/words.ts';
import { readFixtures } from '../fixtures.ts';
import questions from './questions.json';

const count = await loadCounter();
const pages = readFixtures().map(({ name, html, url }) => ({ name, result: convert(parseHtml(html), { url }) }));

const chunksOf = (maxTokens: number) => (result: Result) => chunk(result, { count, maxTokens }).map(({ text }) => text);
const SPLITTERS = {
  'FeedMark, 512 tokens': chunksOf(512),
  'FeedMark, 128 tokens': chunksOf(128),
  'Slices of 512 characters': ({ markdown }: Result) => markdown.match(/.{1,512}/gsu) ?? [],
};

/** Words, and for Chinese each character and each pair of them. */
function terms(text: string): string[] {
  return [...wordsOf(text), ...Array.from(text.matchAll(/(?=(\p{sc=Han}{2}))/gu), ([, pair = '']) => pair)];
}

const holds = (text: string, answer: string) => wordsOf(text).join(' ').includes(wordsOf(answer).join(' '));

function measure(split: (result: Result) => string[]) {
  const pieces = pages.flatMap(({ name, result }) => split(result).map((text) => ({ page: name, text })));
  const index = new MiniSearch({ fields: ['text'], storeFields: ['page', 'text'], tokenize: terms });
  index.addAll(pieces.map((piece, id) => ({ id, ...piece })));
  let tokens = 0;
  const ranks = questions.map(({ page, question, answer }) => {
    const found = index.search(question).slice(0, 5);
    tokens += count(found.map(({ text }) => text).join('\n'));
    return found.findIndex((piece) => piece.page === page && holds(piece.text, answer));
  });
  return {
    pieces: pieces.length,
    'top-5 hits': ranks.filter((rank) => rank >= 0).length,
    'top-1 hits': ranks.filter((rank) => rank === 0).length,
    'tokens in the top 5': Math.round(tokens / questions.length),
  };
}

for (const { page, answer } of questions) {
  const markdown = pages.find(({ name }) => name === page)?.result.markdown ?? '';
  if (!holds(markdown, answer)) console.warn(`The Markdown of ${page} lacks "${answer}".`);
}
console.log(`${questions.length} questions of ${pages.length} pages`);
console.table(Object.fromEntries(Object.entries(SPLITTERS).map(([name, split]) => [name, measure(split)])));
