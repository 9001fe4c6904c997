import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { marksIn, numbers, pageWith, SENTENCE, script, style, useCapture, windowedList } from './harness.ts';

const { open, collect, run } = useCapture();

async function expectWhole(result, count) {
  expect(result.marks).toEqual(numbers(1, count));
  expect(result.codes).toEqual([]);
  await expect.poll(result.view).toEqual(result.viewBefore);
}

test('a chat of measured turns, opened at its end', async () => {
  const [{ text: library }] = buildSync({
    entryPoints: ['@tanstack/virtual-core'],
    bundle: true,
    write: false,
    globalName: 'core',
  }).outputFiles;
  const page = await open(
    pageWith(
      `<script>${library}</script><div id="box" style="height: 500px; overflow: auto"><div id="turns" style="position: relative"></div></div>`,
      `const drawn = new Map();
      function draw() {
        const items = list.getVirtualItems();
        $('#turns').style.height = list.getTotalSize() + 'px';
        for (const [at, turn] of drawn) if (!items.some(({ index }) => index === at)) drawn.delete(at), turn.remove();
        for (const { index, start } of items) {
          if (!drawn.has(index)) {
            const turn = $('#turns').appendChild(document.createElement('div'));
            turn.dataset.index = index;
            turn.innerHTML = '<p>' + entry(index + 1) + '</p>' + (index % 3 ? '' : '<pre>if (fog) {\\n  sound(' + index + ');\\n}</pre>') + '<button>Share</button>';
            drawn.set(index, turn);
            queueMicrotask(() => turn.isConnected && list.measureElement(turn));
          }
          drawn.get(index).style.cssText = 'position: absolute; top: ' + start + 'px';
        }
      }
      const { observeElementRect, observeElementOffset, elementScroll: scrollToFn } = core;
      const list = new core.Virtualizer({ count: 40, estimateSize: () => 60, getScrollElement: () => $('#box'), observeElementRect, observeElementOffset, scrollToFn, onChange: draw });
      list._didMount(), list._willUpdate(), draw(), list.scrollToIndex(39);`,
    ),
  );
  await page.waitForFunction(() => document.querySelector('[data-index="39"]') && !list.isScrolling);
  const result = await collect(page);
  await expectWhole(result, 40);
  expect(result.drawn).toContain('(Earlier content was not copied)');
  expect(result.markdown).toContain('```\nif (fog) {\n  sound(3);\n}\n```');
  expect(result.markdown).not.toContain('Share');
  expect(result.removed.map(({ text }) => text)).toContain('Share');
});

test('a grid that draws some of its rows and columns, one of them pinned', async () => {
  const page = await open(
    pageWith(
      `${style('tabulator-tables/dist/css/tabulator.min.css')}${script('tabulator-tables/dist/js/tabulator.min.js')}<div id="grid"></div>`,
      `const columns = numbers(1, 16).map((x) => ({ field: 'f' + x, title: 'Watch ' + x, width: 200, frozen: x === 1 }));
      const data = numbers(0, 59).map((y) => Object.fromEntries(numbers(1, 16).map((x) => ['f' + x, 'at #' + (16 * y + x) + '#'])));
      new Tabulator('#grid', { height: 300, renderHorizontal: 'virtual', columns, data });`,
    ),
  );
  await page.waitForSelector('.tabulator-cell');
  const result = await collect(page);
  await expectWhole(result, 960);
  expect(result.markdown).toContain(
    `|${numbers(1, 16)
      .map((x) => `Watch ${x}`)
      .join('|')}|\n|-|`,
  );
});

test("an editor's lines, the wrapped ones whole", async () => {
  const lines = numbers(1, 150).map((n) =>
    n % 10 ? `${' '.repeat(n % 3)}ring(#${n}#);` : `// #${n}# ${'far out '.repeat(30)}at sea`,
  );
  const result = await run(
    pageWith(
      `${style('codemirror/lib/codemirror.css')}${script('codemirror/lib/codemirror.js')}<div id="editor"></div>`,
      `CodeMirror($('#editor'), { value: ${JSON.stringify(lines.join('\n'))}, lineNumbers: true, lineWrapping: true });`,
    ),
  );
  await expectWhole(result, 150);
  expect(result.drawn).toMatch(/\(Only lines 1 to \d+ were copied\)/);
  expect(result.markdown).toContain(`\`\`\`\n${lines.join('\n')}\n\`\`\``);
});

test('a terminal, which only the wheel scrolls, with equal and wrapped lines', async () => {
  const lines = numbers(1, 30).flatMap((n) => [
    `step #${n}#${n % 7 ? '' : ' waits for the lamp to warm up again'.repeat(3)}`,
    'ok',
    'ok',
  ]);
  const page = await open(
    pageWith(
      `${style('@xterm/xterm/css/xterm.css')}${script('@xterm/xterm/lib/xterm.js')}<div id="terminal"></div>`,
      `const terminal = new Terminal({ cols: 60, rows: 20 });
      terminal.open($('#terminal'));
      terminal.write(${JSON.stringify(lines.join('\r\n'))});`,
    ),
  );
  await page.getByText('step #30#').waitFor();
  const result = await collect(page);
  await expectWhole(result, 30);
  expect(result.markdown).toContain(`\`\`\`\n${lines.join('\n')}\n\`\`\``);
});

test('equal rows in recycled elements all stay, from the middle of the list', async () => {
  const [body, code] = windowedList(61, "at % 30 ? 'No ship passed.' : entry(at / 30 + 1)");
  const result = await run(pageWith(body, `${code} $('#box').scrollTop = 1010;`));
  await expectWhole(result, 3);
  expect(result.markdown.split(/Entry.*/).map((part) => part.split('No ship').length - 1)).toEqual([0, 29, 29, 0]);
});

test('a windowed tree is one nested list', async () => {
  const [body, code] = windowedList(30);
  const marked = code.replace('const text =', "row.role = 'treeitem'; row.ariaLevel = at % 3 ? 2 : 1; const text =");
  const result = await run(pageWith(body, marked));
  await expectWhole(result, 30);
  expect(result.body.replaceAll(` ${SENTENCE}`, '')).toContain(
    '- Entry #1#.\n  - Entry #2#.\n  - Entry #3#.\n- Entry #4#.',
  );
});

test('rows that all change whenever they are drawn come once each', async () => {
  const [body, code] = windowedList(40, "entry(at + 1) + ' ' + ++ticks");
  expect((await run(pageWith(body, `let ticks = 0; ${code}`))).marks).toEqual(numbers(1, 40));
});

test('rows that are skeletons at first are waited for', async () => {
  const [body, code] = windowedList(40, "loaded.has(at) ? entry(at + 1) : (later(() => (loaded.add(at), draw())), '')");
  const page = await open(pageWith(body, `const loaded = new Set(); ${code}`));
  await page.getByText('#12#').waitFor({ state: 'attached' });
  await expectWhole(await collect(page), 40);
});

test('a reversed chat loads its older turns, and comes out oldest first', async () => {
  const result = await run(
    pageWith(
      '<div id="box" role="log" style="height: 500px; overflow: auto; display: flex; flex-direction: column-reverse"></div>',
      `let oldest = 46;
      const load = () => numbers(1, 15).forEach(() => $('#box').insertAdjacentHTML('beforeend', '<div style="padding: 20px">' + entry(--oldest) + '</div>'));
      $('#box').onscroll = ({ target }) => oldest > 1 && target.scrollHeight + target.scrollTop < 510 && load();
      load();`,
    ),
  );
  await expectWhole(result, 45);
});

const LAZY = `new IntersectionObserver((seen) => seen.forEach(({ isIntersecting, target }) => isIntersecting && !target.firstChild && later(() => fill(target))))`;

test('sections that mount when seen come whole, without the next story', async () => {
  const result = await run(
    pageWith(
      `<div>${numbers(1, 6)
        .map((n) => `<section id="${n}" style="min-height: 500px"></section>`)
        .join('')}</div><div id="next"></div>`,
      `const fill = (box) => (box.innerHTML = box.id === 'next' ? '<article><h1>Ferry fares rise</h1><p>' + 'Crossing costs more from spring, the council says. '.repeat(20) : '<h2>Night</h2><p>' + entry(box.id));
      const observer = ${LAZY};
      for (const box of document.querySelectorAll('section, #next')) observer.observe(box);`,
    ),
  );
  await expectWhole(result, 6);
  expect(result.markdown).not.toMatch(/Ferry|Crossing/);
});

const FADING = numbers(1, 4)
  .map(
    (n) => `<section style="min-height: 900px; opacity: ${Number(n === 1)}"><p>Entry #${n}#. ${SENTENCE}</p></section>`,
  )
  .join('');
const fade = (isSeen) =>
  `const observer = new IntersectionObserver((all) => all.forEach(({ isIntersecting, target }) => (target.style.opacity = Number(${isSeen}))));
  for (const section of document.querySelectorAll('section')) observer.observe(section);`;

test.each([
  ['and stay', 'isIntersecting || target.style.opacity'],
  ['and out again', 'isIntersecting'],
])('sections that fade in when seen, %s, are read', async (_, isSeen) => {
  const result = await run(pageWith(FADING, fade(isSeen)));
  expect(marksIn(result.drawn)).toEqual([1]);
  await expectWhole(result, 4);
});

test('sections that stay transparent when seen are hidden text', async () => {
  await expectWhole(await run(pageWith(FADING)), 1);
});

test('a chat whose scroll bar is its own loads its older turns', async () => {
  const result = await run(
    pageWith(
      '<div id="box" style="height: 500px; overflow: hidden; position: relative"><div style="position: absolute; right: 0; width: 12px; height: 500px"></div></div>',
      `let oldest = 46;
      function load() {
        const before = $('#box').scrollHeight;
        for (const _ of numbers(1, 15)) $('#box').insertAdjacentHTML('afterbegin', '<div style="padding: 20px">' + entry(--oldest) + '</div>');
        $('#box').scrollTop = $('#box').scrollHeight - before;
      }
      $('#box').onwheel = ({ deltaY }) => ($('#box').scrollTop += deltaY, false);
      $('#box').onscroll = ({ target }) => oldest > 1 && target.scrollTop === 0 && load();
      load();`,
    ),
  );
  await expectWhole(result, 45);
});

test('a feed that never ends is left, with a note', async () => {
  const html = pageWith(
    '<div role="feed"></div><p id="end">Loading…</p>',
    `const more = () => numbers(1, 12).forEach(() => $('[role=feed]').insertAdjacentHTML('beforeend', '<article style="height: 90px">' + entry($('[role=feed]').children.length + 1) + '</article>'));
    more();
    new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && later(more)).observe($('#end'));`,
  );
  const { marks, codes, body } = await run(html, { limits: { feedSeconds: 0.2 } });
  expect(marks.length).toBeGreaterThan(12);
  expect(marks).toEqual(numbers(1, marks.length));
  expect(codes).toEqual(['endless-feed']);
  expect(body).toMatch(/night\.\n\n\(The feed goes on; the rest was not copied\)$/);
});

test.each([
  ['a stop', { stopAt: 30 }],
  ['the limit on items', { limits: { items: 30 } }],
])('%s gives what there is, a note, and the view back', async (_, options) => {
  const result = await run(pageWith(...windowedList(500)), options);
  expect(result.marks).toEqual(numbers(1, result.marks.length));
  expect(result.marks.length).toBeGreaterThanOrEqual(30);
  expect(result.marks.length).toBeLessThan(50);
  expect(result.body).toMatch(/\(More follows, which was not copied\)$/);
  expect(await result.view()).toEqual(result.viewBefore);
});

test('a key that the user presses stops it', async () => {
  const page = await open(pageWith(...windowedList(20_000)));
  const collecting = collect(page);
  await page.waitForFunction(() => document.querySelector('#box').scrollTop > 0);
  await page.keyboard.press('x');
  expect((await collecting).codes).toEqual(['later-content']);
});

test('notes are in the language of the page', async () => {
  const page = await open(pageWith(...windowedList(50), 'zh-CN'));
  const markdown = await page.evaluate(() => FeedMark.convert(document).markdown);
  expect(marksIn(markdown)).toHaveLength(12);
  expect(markdown).toContain('（之后还有内容，未复制）');
});
