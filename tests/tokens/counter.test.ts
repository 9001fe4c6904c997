import fc from 'fast-check';
import { getEncoding } from 'js-tiktoken';
import { describe, expect, test } from 'vitest';
import { loadCounter } from '../../src/tokens/counter.ts';
import { ENCODINGS } from '../../src/tokens/encodings.ts';

const PARTS = [
  'The ',
  "don't",
  ' HTTPServer',
  '  ',
  '\n\n',
  '\r\n',
  '\t',
  '12345',
  '/**',
  '|',
  '😀',
  '\ud800',
  'é',
  '，',
];
const CHINESE = '大语言模型按词元计费，因此复制网页之前最好先知道它究竟有多长。';
const THAI = 'ภาษาไทยเขียนติดกันโดยไม่มีการเว้นวรรคระหว่างคำ';

const encoders = {};
const encoderOf = (name) => (encoders[name] ??= getEncoding(name));

describe.each(ENCODINGS)('%s', { timeout: 60_000 }, (name) => {
  test('agrees with the encoder on ordinary text', async () => {
    const [count, reference] = [await loadCounter(name), encoderOf(name)];
    const text = fc.array(fc.constantFrom(...PARTS, CHINESE, '<|endoftext|>')).map((parts) => parts.join(''));
    fc.assert(
      fc.property(text, (value) => count(value) === reference.encode(value, [], []).length),
      { seed: 1, numRuns: 200 },
    );
  });

  test('agrees with the encoder on long unbroken runs', async () => {
    const [count, reference] = [await loadCounter(name), encoderOf(name)];
    const runs = ['-'.repeat(300), ' '.repeat(300), 'ab'.repeat(150), THAI.repeat(4), '天地玄黄宇宙洪荒'.repeat(18)];
    expect(runs.map((run) => count(run))).toEqual(runs.map((run) => reference.encode(run).length));
  });

  test.each(['的', 'a', '😀'])('counts 100,000 unbroken %j', async (character) => {
    const count = await loadCounter(name);
    expect(count(character.repeat(100_000))).toBe(count(character.repeat(16)) * 6250);
  });
});

test('loads an encoding once and names an unknown one', async () => {
  expect(loadCounter('o200k_base')).toBe(loadCounter());
  await expect(loadCounter('gpt9')).rejects.toThrow(/gpt9.*o200k_base/);
});
