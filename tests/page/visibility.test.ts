import { describe, expect, test } from 'vitest';
import { parseHtml } from '../../src/cli/html.ts';
import { convert } from '../../src/convert.ts';
import { useEngine } from './harness.ts';
import { ERASING, HARMLESS, HIDDEN, READABLE } from './visibility-specimens.ts';

const { open, body } = useEngine();

const SENTENCE = 'Berth nine is free of charge all season';
const AROUND = '<p>The harbour office checks every mooring line twice a week, and writes the result in its log.</p>';

let tab;
/** Rewrites one tab, which is much quicker than loading a page for each specimen. */
async function read(specimen) {
  tab ??= await open('');
  return tab.evaluate(
    async (html) => {
      document.open();
      const loaded = new Promise((resolve) => addEventListener('load', resolve));
      document.write(html);
      document.close();
      await loaded;
      const { markdown, removed } = FeedMark.convert(document, { scope: 'page' });
      scrollTo(0, 0);
      return { markdown, hidden: removed.filter(({ reason }) => reason === 'hidden').map(({ excerpt }) => excerpt) };
    },
    `<!doctype html><body>${AROUND}${specimen.replace('§', SENTENCE)}${AROUND.replace('twice', 'once')}`,
  );
}

test.each(Object.entries(HIDDEN))('dropped and listed: %s', async (_, specimen) => {
  const { markdown, hidden } = await read(specimen);
  expect(markdown).not.toContain(SENTENCE);
  expect(markdown).toContain('twice a week');
  expect(hidden.join()).toContain(SENTENCE);
});

test.each(Object.entries(READABLE))('kept: %s', async (_, specimen) => {
  expect((await read(specimen)).markdown).toContain(SENTENCE);
});

test('the copies at the ends of an endless carousel are left out', async () => {
  const slides = ['Three', 'One', 'Two', 'Three', 'One'].map(
    (text, at) => `<div class="slide${at % 4 ? '' : ' cloned'}" style="flex:0 0 100%">${text}</div>`,
  );
  expect(await body(`<div style="display:flex;overflow:hidden">${slides.join('')}</div>`)).toBe('One\n\nTwo\n\nThree');
});

test('an undisplayed twin is no slide because a link leads to the next page', async () => {
  expect(await body('<div><div>One</div><div hidden>Two</div><a href="/2">Next</a></div>')).not.toContain('Two');
});

describe('without layout', () => {
  const write = (style) =>
    convert(parseHtml(`${AROUND}<p style="${style}">${SENTENCE}</p>`), { scope: 'page' }).markdown;
  test.each([
    'opacity:.02',
    'font-size:1px',
    'color:#357;background:#357',
    'clip-path:inset(50%)',
    'content-visibility:hidden',
    'transform:translateX(-9999px)',
    'position:relative;left:-9999px',
    'position:absolute;clip:rect(0 0 0 0)',
  ])('%s hides', (style) => expect(write(style)).not.toContain(SENTENCE));
  test.each(['color:#fff', 'opacity:.5', 'clip-path:inset(0)', 'opacity:0;transform:translateY(9px)'])(
    '%s does not',
    (style) => expect(write(style)).toContain(SENTENCE),
  );
});

const CELL = { width: 420, height: 72, across: 3, count: 150 };

/** Styles for a sentence and for its wrapper, drawn by lot, on grounds of several colours. */
function drawCells(seed) {
  let state = seed;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
  const colours = ['#fff', '#000', '#135', '#fc9', 'oklch(70% .15 150)'];
  // Left out: what acts otherwise in a wrapper, carries the text into another cell, or changes between frames.
  const erasing = ERASING.filter((style) => !/fixed|indent:100%|padding-top/.test(style));
  const harmless = HARMLESS.filter(
    (style) => !/color|contents|height:0|absolute|ellipsis|content-visibility/.test(style),
  );
  return Array.from({ length: CELL.count }, (_, at) => {
    const styles = [pick(harmless), pick(pick([erasing, harmless]))];
    const [outer, inner] = pick([styles, styles.toReversed()]);
    return `<div style="float:left;width:${CELL.width}px;height:${CELL.height}px;background:${pick(colours)};color:${pick(colours)}">
      <div style="margin:12px;${outer}"><div style="${inner}" data-cell>Berth ${at}. is free of charge all season</div></div></div>`;
  });
}

test.each([1, 2])('a sentence is written just when it changes pixels, seed %i', async (seed) => {
  const cells = drawCells(seed);
  const page = await open(`<body style="margin:0;font:14px monospace">${cells.join('')}`);
  const size = { width: CELL.width * CELL.across, height: (CELL.height * CELL.count) / CELL.across };
  const viewport = page.viewportSize();
  await page.setViewportSize(size);
  const markdown = await page.evaluate(() => FeedMark.convert(document, { scope: 'page' }).markdown);
  const shots = [await page.screenshot()];
  await page.evaluate(() => {
    for (const cell of document.querySelectorAll('[data-cell]'))
      cell.textContent = cell.textContent.replace(/\S/g, '\u00a0');
  });
  shots.push(await page.screenshot());
  await page.setViewportSize(viewport);

  const changes = await page.evaluate(
    async ([files, cell, { width, height }]) => {
      const [before, after] = await Promise.all(
        files.map(async (file) => {
          const context = new OffscreenCanvas(width, height).getContext('2d');
          context.drawImage(
            await createImageBitmap(new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))])),
            0,
            0,
          );
          return context.getImageData(0, 0, width, height).data;
        }),
      );
      const most = new Array(cell.count).fill(0);
      for (let at = 0; at < before.length; at++) {
        if (before[at] === after[at]) continue;
        const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
        const index = Math.floor(y / cell.height) * cell.across + Math.floor(x / cell.width);
        most[index] = Math.max(most[index], Math.abs(before[at] - after[at]));
      }
      return most;
    },
    [shots.map((shot) => shot.toString('base64')), CELL, size],
  );

  // Between the two bounds, text is faint enough for either answer.
  const wrong = cells.filter((_, at) => (markdown.includes(`Berth ${at}.`) ? changes[at] < 8 : changes[at] > 48));
  expect(wrong).toEqual([]);
  expect(changes.filter((change) => change > 48).length).toBeGreaterThan(CELL.count / 5);
  expect(changes.filter((change) => change < 8).length).toBeGreaterThan(CELL.count / 5);
});
