import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readFixtures } from '../../bench/fixtures.ts';
import { read } from '../../bench/reading.ts';
import { checkStructure } from '../../bench/structure.ts';
import { loadCounter } from '../../src/tokens/counter.ts';
import { type Engine, launchEngine } from '../support/engine.ts';

let engine: Engine;
beforeAll(async () => {
  engine = await launchEngine({ pageScripts: false });
});
afterAll(() => engine.close());

describe.each(readFixtures().map((fixture) => [fixture.name, fixture] as const))('%s', (_, fixture) => {
  test.each(['conservative', 'aggressive'] as const)('%s', async (mode) => {
    const { markdown, metadata } = await engine.convert(fixture.html, { mode }, fixture.url);
    const { tree, has } = read(markdown, fixture.url);
    const count = await loadCounter('o200k_base');
    const faults = [
      ...fixture.facts.filter((fact) => !has(fact)).map((fact) => `lost: ${fact}`),
      // Conservative mode keeps what it doubts, so only its ceiling limits its noise.
      ...(mode === 'aggressive' ? fixture.noise.filter(has).map((noise) => `kept: ${noise}`) : []),
      ...checkStructure(tree, fixture).flatMap(({ subject, holds }) => (holds ? [] : `broken: ${subject}`)),
    ];
    expect.soft(metadata.title).toContain(fixture.title);
    expect.soft(faults).toEqual([]);
    expect(count(markdown), 'tokens').toBeLessThanOrEqual(fixture.maxTokens[mode]);
  });
});
