import { readFileSync } from 'node:fs';
import { afterAll, beforeAll } from 'vitest';
import { bodyOf } from '../page/harness.ts';
import { launchEngine } from '../support/engine.ts';

const read = (path) => readFileSync(path, 'utf8');
export const script = (name) => `<script>${read(`node_modules/${name}`).replaceAll('</script', '<\\/script')}</script>`;
export const style = (name) => `<style>${read(`node_modules/${name}`)}</style>`;

export const SENTENCE = 'The keeper wrote down the wind, the tide and the ships that passed during the night.';
export const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
export const marksIn = (text) => Array.from(text.matchAll(/#(\d+)#/g), ([, number]) => Number(number));

/** A page with a main text. Its scripts have `entry(n)`, `later(run)` and `$`. */
export const pageWith = (
  body,
  code = '',
  language = 'en',
) => `<!doctype html><html lang="${language}"><meta charset="utf-8">
  <title>Lighthouse log</title><nav><a href="/a">Home</a> <a href="/b">Visit</a></nav>
  <main style="width: 900px; margin: auto"><h1>Lighthouse log</h1><p>${SENTENCE} ${SENTENCE}</p>${body}</main>
  <script>
    const $ = (selector) => document.querySelector(selector);
    const entry = (n) => 'Entry #' + n + '#. ${SENTENCE}';
    const later = (run) => setTimeout(run, 30);
    const numbers = ${numbers};
    ${code}
  </script>`;

/** A list of rows 40 pixels high that draws only those in view, in elements that it uses again. */
export const windowedList = (count, textOf = 'entry(at + 1)') => [
  '<div id="box" style="height: 400px; overflow: auto"><div id="rows" style="position: relative"></div></div>',
  `$('#rows').style.height = 40 * ${count} + 'px';
  const pool = numbers(0, 11).map(() => $('#rows').appendChild(document.createElement('div')));
  function draw() {
    const first = Math.min(Math.floor($('#box').scrollTop / 40), ${count} - 12);
    for (const at of numbers(first, first + 11)) {
      const row = pool[at % 12];
      row.style.cssText = 'position: absolute; height: 40px; top: ' + 40 * at + 'px';
      const text = ${textOf};
      if (row.textContent !== text) row.textContent = text;
    }
  }
  $('#box').onscroll = draw;
  draw();`,
];

/** Runs the script that the package gives to browser automation. */
export function useCapture() {
  let engine;
  beforeAll(async () => {
    engine = await launchEngine();
  });
  afterAll(() => engine.close());

  async function open(html, headers?) {
    const page = await engine.open(html, undefined, headers);
    await page.evaluate(read('dist/package/browser.js'));
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return page;
  }

  const viewOf = (page) =>
    page.evaluate(() => [
      document.activeElement.localName + document.activeElement.id,
      location.href,
      ...[250, 350, 450].map((y) => {
        const element = document.elementFromPoint(400, y);
        return (
          element.childElementCount < 9 && `${Math.round(element.getBoundingClientRect().top / 4)} ${element.innerText}`
        );
      }),
    ]);

  /** `stopAt` stops the capture once it has that many items. */
  async function collect(page, { stopAt = Infinity, ...options } = {}) {
    const viewBefore = await viewOf(page);
    const result = await page.evaluate(
      async ([given, most]) => {
        const stop = new AbortController();
        const drawn = FeedMark.convert(document, given);
        const onProgress = ({ done }) => done >= most && stop.abort();
        const captured = await FeedMark.capture(document, { ...given, signal: stop.signal, onProgress });
        const { markdown, warnings, removed } = FeedMark.convert(document, { ...given, captured });
        return { markdown, removed, codes: warnings.map(({ code }) => code), drawn: drawn.markdown };
      },
      [options, stopAt],
    );
    return {
      ...result,
      body: bodyOf(result.markdown),
      marks: marksIn(result.markdown),
      viewBefore,
      view: () => viewOf(page),
    };
  }

  return { open, collect, run: async (html, options?) => collect(await open(html), options) };
}
