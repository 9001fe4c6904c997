import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toMarkdown } from '../../src/document/to-markdown.ts';
import { readText, readTextWithModel } from '../../src/text/index.ts';
import { chatModel } from '../../src/text/model/client.ts';
import { serveChat } from './chat-server.ts';

const reply = (...blocks) =>
  JSON.stringify({ blocks: blocks.map(([type, first, last, title = '']) => ({ type, first, last, level: 1, title })) });
const linesIn = ({ text }) => text.match(/^\d+\|/gm).length;
const wall = (sentences: number) => Array.from({ length: sentences }, (_, at) => `Word w${at} is said here.`).join(' ');
const question = { instructions: 'Mark it.', text: '1|a', schema: {} };

test('writes the lines as the model marks them, and marks the heading that it adds', async () => {
  const text = 'so first we\nopen the valve\nwhat you need\na spanner\n• some\ntape\nrun  it\n  now\nand that is all';
  const answer = reply(
    ['paragraph', 1, 2, '<b>Start'],
    ['heading', 3, 3],
    ['item', 4, 4],
    ['item', 5, 6],
    ['code', 7, 8],
    ['paragraph', 9, 9],
  );
  const { url, requests } = await serveChat(`<think>{hm}</think>\`\`\`json\n${answer}\n\`\`\``);
  const document = await readTextWithModel(text, chatModel({ url, model: 'm', apiKey: 'k' }));
  expect(toMarkdown(document)).toBe(
    '# \\<b>Start (added heading)\n\nso first we open the valve\n\n# what you need\n\n- a spanner\n- some tape\n\n```\nrun  it\n  now\n```\n\nand that is all\n',
  );
  expect(document.fallbacks).toEqual([]);
  expect(requests).toMatchObject([
    { url: '/v1/chat/completions', key: 'Bearer k', body: { model: 'm', response_format: { type: 'json_schema' } } },
  ]);
  expect(requests[0].body.messages[1].content).toMatch(/^1\|so first we\n2\|open/);
});

test.each([
  ['Sure! Here it is.', /not the JSON/],
  [reply(['paragraph', 1, 1]), /leaves out lines/],
  [reply(['paragraph', 1, 2], ['paragraph', 2, 2]), /skips, repeats/],
  [reply(['paragraph', 1, 3]), /invents lines/],
  [reply(['poem', 1, 2]), /no known type/],
  [reply(['paragraph', 1, 2, 'long '.repeat(30)]), /too long/],
])('falls back to the rules on %s', async (answer, reason) => {
  const text = '• one\n• two';
  expect(await readTextWithModel(text, async () => answer)).toEqual({
    ...readText(text),
    fallbacks: [{ first: 1, last: 2, reason: expect.stringMatching(reason) }],
  });
});

test('whatever the model marks or fails on, a long text keeps every word in order', async () => {
  const types = fc.constantFrom('heading', 'paragraph', 'item', 'code', 'table', 'wrong');
  const text = `${wall(150)}\n\n${wall(150).replaceAll('w', 'x').replaceAll('. ', '\n')}\n${'汉字'.repeat(900)}`;
  const words = (written: string) => written.match(/[\p{L}\d]/gu).join('');
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.tuple(types, fc.integer({ min: 1, max: 40 }))), async (choices) => {
      const document = await readTextWithModel(text, async (asked) => {
        const blocks = [];
        for (let first = 1; first <= linesIn(asked); first = blocks.at(-1)[2] + 1) {
          const [type, size] = choices.next().value;
          blocks.push([type, first, Math.min(linesIn(asked), first + size - 1)]);
        }
        return reply(...blocks);
      });
      expect(words(toMarkdown(document))).toBe(words(text));
    }),
    { seed: 3, numRuns: 25 },
  );
});

test('stops asking a server that is down, and never sends Markdown', async () => {
  let asked = 0;
  const down = () => Promise.reject(new Error(`down ${++asked}`));
  const { fallbacks, tree } = await readTextWithModel(wall(900), down);
  expect([fallbacks.length, tree]).toEqual([3, readText(wall(900)).tree]);
  await readTextWithModel('Text.', down, { name: 'a.md' });
  expect(asked).toBe(3);
});

test('waits out a 429, but not for ever', async () => {
  const busy = (response) => response.writeHead(429, { 'Retry-After': '0' }).end('slow down');
  const model = chatModel({ ...(await serveChat(busy, 'fine', busy, busy, busy, busy)), model: 'm' });
  expect(await model(question)).toBe('fine');
  await expect(model(question)).rejects.toThrow('the server answered 429 slow down');
});

test.each([
  ['silence', () => {}, 0.05, 'no reply came in 0.05 s'],
  ['a refusal, without the key', (response) => response.writeHead(401).end('bad key sk-1'), 60, '401 bad key …'],
  ['a redirect, which it does not follow', (response) => response.writeHead(307, { Location: '/b' }).end(), 60, '307'],
  ['a page', (response) => response.end('<html>'), 60, 'not answer with a chat completion'],
])('names %s', async (_, answer, timeoutSeconds, message) => {
  const { url } = await serveChat(answer);
  await expect(chatModel({ url, model: 'm', apiKey: 'sk-1', timeoutSeconds })(question)).rejects.toThrow(message);
});
