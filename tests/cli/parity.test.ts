import { afterAll, expect, test } from 'vitest';
import { readFixtures } from '../../bench/fixtures.ts';
import { parseHtml } from '../../src/cli/html.ts';
import { convert } from '../../src/convert.ts';
import { launchEngine } from '../support/engine.ts';

const engine = await launchEngine({ pageScripts: false });
afterAll(() => engine.close());

test.each(readFixtures())(
  '$name, without its stylesheet, is the same in Node as in Chromium',
  async ({ html, url }) => {
    const unstyled = html.replace(/<style\b.*?<\/style>/gs, '');
    expect(convert(parseHtml(unstyled), { url }).markdown).toBe((await engine.convert(unstyled, {}, url)).markdown);
  },
);

test("a drawing's title is not the page's", () => {
  expect(convert(parseHtml('<svg><title>Anchor icon</title></svg><p>Moor at the north quay.</p>')).metadata.title).toBe(
    '',
  );
});
