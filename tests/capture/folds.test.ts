import { expect, test } from 'vitest';
import { numbers, pageWith, SENTENCE, useCapture } from './harness.ts';

const { open, collect, run } = useCapture();

const TABS = (panel = "'<p>' + entry(at + 1)") => [
  `<div><div role="tablist">${['Lamp', 'Lens', 'Horn'].map((name) => `<button role="tab">${name}</button>`).join('')}</div><div role="tabpanel"></div></div>`,
  `const tabs = [...document.querySelectorAll('[role=tab]')];
  function show(at) {
    tabs.forEach((tab, other) => (tab.ariaSelected = other === at));
    $('[role=tabpanel]').innerHTML = ${panel};
  }
  tabs.forEach((tab, at) => (tab.onmousedown = () => (tab.focus(), show(at))));
  show(1);`,
];

test("tabs are written under their names, and the user's tab and focus come back", async () => {
  const result = await run(pageWith(...TABS()));
  expect(result.drawn).toContain('(Folded, and not copied: Lamp, Horn)');
  expect(result.body.replaceAll(` ${SENTENCE}`, '')).toContain(
    '**Lamp**\n\nEntry #1#.\n\n**Lens**\n\nEntry #2#.\n\n**Horn**\n\nEntry #3#.',
  );
  expect(result.marks).toEqual([1, 2, 3]);
  expect(await result.view()).toEqual(result.viewBefore);
});

const PLAIN_TABS = (names, tab) => [
  `<div><ul class="box-tabs">${names.map(tab).join('')}</ul><div id="shown"></div></div>`,
  `const tabs = [...document.querySelectorAll('.tab')];
  function show(at) {
    tabs.forEach((tab, other) => tab.classList.toggle('is-active', other === at));
    $('#shown').innerHTML = '<p>' + entry(at + 1);
  }
  tabs.forEach((tab, at) => ((tab.firstElementChild ?? tab).onclick = () => ((window.pressed = true), show(at))));
  show(1);`,
];

test.each([
  ['buttons', (name) => `<li><button class="tab">${name}</button></li>`],
  ['links in items', (name) => `<li class="tab"><a href="#">${name}</a></li>`],
  ['boxes with a pointer', (name) => `<li class="tab" style="cursor: pointer">${name}</li>`],
])('tabs without ARIA, made of %s, are collected too', async (_, tab) => {
  const result = await run(pageWith(...PLAIN_TABS(['Lamp', 'Lens', 'Horn'], tab)));
  expect(result.drawn).toContain('(Folded, and not copied: Lamp, Horn)');
  expect(result.body.replaceAll(` ${SENTENCE}`, '')).toContain(
    '**Lamp**\n\nEntry #1#.\n\n**Lens**\n\nEntry #2#.\n\n**Horn**\n\nEntry #3#.',
  );
  expect(await result.view()).toEqual(result.viewBefore);
});

test.each([
  [['Newest', 'Oldest', 'Top'], []],
  [['Buy', 'Hold', 'Sell'], ['folded-content']],
])('a row of %j without ARIA is not pressed', async (names, noted) => {
  const page = await open(pageWith(...PLAIN_TABS(names, (name) => `<li><button class="tab">${name}</button></li>`)));
  expect((await collect(page)).codes).toEqual(noted);
  expect(await page.evaluate(() => window.pressed)).toBeUndefined();
});

test('the open tab is pressed again, though it never stopped saying that it was open', async () => {
  const [body, code] = TABS();
  const result = await run(pageWith(body, code.replace('other === at', 'other === 1')));
  expect([result.marks, result.codes]).toEqual([[2], ['folded-content']]);
  expect(await result.view()).toEqual(result.viewBefore);
});

test('tabs in a shadow root within a section are opened, and their caption stays', async () => {
  const page = await open(
    pageWith(
      '<div><h3><button aria-expanded="false">Lamps</button></h3></div>',
      `const shadowed = (html) => {
        const host = document.createElement('div');
        host.attachShadow({ mode: 'open' }).innerHTML = html;
        return host;
      };
      function tabs() {
        const host = shadowed('<div><div class="tabs"><button>Oil</button><button>Gas</button><span>In litres</span></div><div></div></div>');
        const buttons = [...host.shadowRoot.querySelectorAll('button')];
        function show(at) {
          buttons.forEach((button, other) => (button.className = other === at ? 'active' : ''));
          const panel = document.createElement('div');
          panel.append(shadowed('<p>' + entry(at + 1)));
          host.shadowRoot.firstChild.lastChild.replaceWith(panel);
        }
        buttons.forEach((button, at) => (button.onclick = () => show(at)));
        show(0);
        return host;
      }
      $('h3 button').onclick = ({ target }) => {
        target.ariaExpanded = target.ariaExpanded === 'false';
        if (target.ariaExpanded === 'true') $('h3').after(tabs());
        else $('h3').nextSibling.remove();
      };`,
    ),
  );
  const { marks, codes, body } = await collect(page);
  expect([marks, codes]).toEqual([[1, 2], []]);
  expect(body).toContain('In litres\n\n**Oil**');
});

test.each([
  ['details', '<td colspan="2">\' + entry(n) + \'</td>', (n) => `|Lamp ${n}|${n} W<br>Entry #${n}#.|`],
  ['rows', "<td>' + entry(n) + '</td><td>0 W</td>", (n) => `|Lamp ${n}|${n} W|\n|Entry #${n}#.|0 W|`],
])("a row's %s come once, though they stay in the page when closed", async (_, cells, written) => {
  const row = (n) =>
    `<tr><td><button aria-expanded="false" aria-label="Expand row" data-n="${n}"></button>Lamp ${n}</td><td>${n} W</td></tr>`;
  const { body, codes } = await run(
    pageWith(
      `<table><thead><tr><th>Lamp<th>Power<tbody>${row(1)}${row(2)}</table>`,
      `$('tbody').onclick = ({ target }) => {
        const [n, own] = [target.dataset.n, target.closest('tr')];
        if (!own.nextSibling?.id) own.insertAdjacentHTML('afterend', '<tr id="of' + n + '">${cells}</tr>');
        own.nextSibling.hidden = target.ariaExpanded === 'true';
        target.ariaExpanded = !own.nextSibling.hidden;
      };`,
    ),
  );
  expect(body.replaceAll(` ${SENTENCE}`, '').split('|-|-|\n')[1]).toBe(`${written(1)}\n${written(2)}`);
  expect(codes).toEqual([]);
});

test.each([
  ['<a class="next">›</a>', ['other-pages']],
  ['<a class="next disabled">›</a>', []],
  ['<a class="next" href="/log/2">›</a>', []],
])('a table over the pager %s is noted as %j, and is not turned', async (next, noted) => {
  const table = '<table><tr><th>Lamp<th>Power<tr><td>North<td>40 W<tr><td>South<td>60 W</table>';
  const page = await open(
    pageWith(`${table}<div class="pagination"><b>1</b> ${next}</div>`, 'onclick = () => (window.pressed = true);'),
  );
  const { codes, body } = await collect(page);
  expect([codes, body.includes('(The other pages were not copied)')]).toEqual([noted, noted.length > 0]);
  expect(await page.evaluate(() => window.pressed)).toBeUndefined();
});

test('a tab whose panel holds what the user typed is not left', async () => {
  const page = await open(pageWith(...TABS("'<p>' + entry(at + 1) + '<textarea></textarea>'")));
  await page.locator('textarea').fill('half a thought');
  const { marks, codes } = await collect(page);
  expect([marks, codes]).toEqual([[2], ['folded-content']]);
  expect(await page.locator('textarea').inputValue()).toBe('half a thought');
});

test('an accordion with one section open at a time, and sections within sections', async () => {
  const section = (n, name) => `<div><h3><button aria-expanded="false" data-n="${n}">${name}</button></h3></div>`;
  const page = await open(
    pageWith(
      `<div id="all">${section(1, 'How do I delete a reading?')}${section(3, 'Who pays?')}${section(4, 'Install a lamp')}</div>`,
      `const close = (button) => ((button.ariaExpanded = false), button.parentNode.nextSibling?.remove());
      $('#all').onclick = ({ target }) => {
        if (target.ariaExpanded === 'true') return close(target);
        if (target.dataset.n !== '2') document.querySelectorAll('[aria-expanded=true]').forEach(close);
        target.ariaExpanded = true;
        target.parentNode.insertAdjacentHTML('afterend', '<div><p>' + entry(target.dataset.n) + '</p>' + (target.dataset.n === '1' ? '${section(2, 'And a week of them?')}' : '') + '</div>');
      };
      $('[data-n="3"]').click();`,
    ),
  );
  const { marks, codes, body } = await collect(page);
  expect([marks, codes]).toEqual([[1, 2, 3, 4], []]);
  expect(body).toMatch(/# How do I delete a reading\?\n\nEntry #1#.*\n\n#+ And a week of them\?\n\nEntry #2#/);
  expect(await page.locator('[aria-expanded=true]').allTextContents()).toEqual(['Who pays?']);
});

test('no section is opened while an open one holds what the user typed', async () => {
  const section = (name, panel = '') =>
    `<div><h3><button aria-expanded="${Boolean(panel)}">${name}</button></h3>${panel}</div>`;
  const page = await open(
    pageWith(
      section('Your notes', `<p>${SENTENCE}</p><input>`) + section('Tides'),
      'onclick = () => (window.pressed = true);',
    ),
  );
  await page.locator('input').fill('half a thought');
  expect((await collect(page)).codes).toEqual(['folded-content']);
  expect(await page.evaluate(() => window.pressed)).toBeUndefined();
});

test("an API's operations keep their method and path, and nothing in them is run", async () => {
  const operation = (method, n) =>
    `<div><button aria-expanded="false" data-n="${n}" style="display: flex; width: 100%"><div>${method}</div><div>/lamps/${n}</div></button></div>`;
  const page = await open(
    pageWith(
      operation('GET', 1) + operation('DELETE', 2),
      `onclick = ({ target }) => {
        if (!target.dataset.n) return (window.ran = true);
        target.ariaExpanded = !target.nextSibling;
        if (target.nextSibling) target.nextSibling.remove();
        else target.insertAdjacentHTML('afterend', '<div><p>' + entry(target.dataset.n) + '</p><div><button>Try it out</button></div></div>');
      };`,
    ),
  );
  const { body } = await collect(page);
  expect(body.replaceAll(` ${SENTENCE}`, '')).toContain(
    '**GET /lamps/1**\n\nEntry #1#.\n\n**DELETE /lamps/2**\n\nEntry #2#.',
  );
  expect(body).not.toContain('Try it');
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test.each(['Show 2 more replies', '展开阅读全文'])('"%s" is pressed until there is no more', async (label) => {
  const { marks, markdown } = await run(
    pageWith(
      `<div id="text"></div><div><span style="cursor: pointer">${label}</span></div>`,
      `const more = () => numbers(1, 2).forEach(() => $('#text').insertAdjacentHTML('beforeend', '<p>' + entry($('#text').children.length + 1)));
      more();
      $('main span').onclick = ({ target }) => later(() => (more(), $('#text').children.length === 6 && target.remove()));`,
    ),
  );
  expect(marks).toEqual(numbers(1, 6));
  expect(markdown).not.toContain(label);
});

test('text that is cut short is read whole, and cut short again', async () => {
  const page = await open(
    pageWith(
      '<div><p id="text"></p><button>Read more</button></div>',
      `const draw = (isOpen) => {
        $('#text').textContent = entry(1) + (isOpen ? ' ' + entry(2) : '…');
        $('main button').textContent = isOpen ? 'Show less' : 'Read more';
        $('main button').onclick = () => draw(!isOpen);
      };
      draw(false);`,
    ),
  );
  const result = await collect(page);
  expect(result.marks).toEqual([1, 2]);
  expect(result.body).not.toMatch(/…|Show less|Read more/);
  expect(await page.locator('main button').textContent()).toBe('Read more');
});

test('a deck that draws one slide gives them all, and goes back to it', async () => {
  const page = await open(
    pageWith(
      '<div><div id="slide"></div><button aria-label="Previous slide">‹</button><span id="count"></span><button aria-label="Next slide">›</button></div>',
      `const [back, on] = document.querySelectorAll('main button');
      function show(n) {
        $('#slide').innerHTML = '<h2>Slide</h2><p>' + entry(n);
        $('#count').textContent = n + ' / 4';
        [back.disabled, on.disabled, back.onclick, on.onclick] = [n === 1, n === 4, () => show(n - 1), () => show(n + 1)];
      }
      show(2);`,
    ),
  );
  const { marks, codes } = await collect(page);
  expect([marks, codes]).toEqual([[1, 2, 3, 4], []]);
  expect(await page.locator('#count').textContent()).toBe('2 / 4');
});

test('nothing that could do more than reveal text is pressed, and nothing is scrolled', async () => {
  const page = await open(
    pageWith(
      `<button aria-expanded="false" aria-controls="a" aria-haspopup="menu">Actions</button>
      <button aria-expanded="false" aria-controls="b" data-bs-toggle="modal">Details</button>
      <button aria-expanded="false" aria-controls="c" role="switch">Night mode</button>
      <button aria-expanded="false" aria-controls="d">Delete the log</button>
      <button aria-expanded="false">Keeper</button>
      <h3><a href="/faq" aria-expanded="false">Questions</a></h3>
      <p>${SENTENCE}</p><a href="/next">Show more</a> <a href="#/older">Load older messages</a> <button>Read more</button>
      <form><p>${SENTENCE}</p><button>Show more</button></form>
      <div role="tablist"><a role="tab" aria-selected="true">Log</a><a role="tab" href="/bills">Bills</a></div>
      <aside><h3><button aria-expanded="false">Archive</button></h3></aside>
      <div style="min-height: 3000px"><div>${SENTENCE}</div><div>${SENTENCE}</div><div>${SENTENCE}</div></div>
      <div class="ad-slot lazy" style="height: 400px"></div>`,
      `window.events = [];
      for (const type of ['pointerdown', 'click', 'scroll', 'wheel', 'focusin']) addEventListener(type, ({ target }) => events.push(type + ' ' + target.textContent), true);`,
    ),
  );
  expect(await page.evaluate(() => FeedMark.convert(document).isUnfinished)).toBe(false);
  const { markdown } = await collect(page);
  expect(await page.evaluate(() => events)).toEqual([]);
  expect(markdown).toContain('(Folded, and not copied: Show more)');
});

test.each([
  ["default-src 'none'; style-src 'unsafe-inline'", 'content-security-policy', false],
  ["img-src 'none'; script-src 'none'", 'content-security-policy', false],
  ["default-src 'none'; script-src 'unsafe-inline'", 'content-security-policy', true],
  ["img-src 'none'", 'content-security-policy', true],
  ["default-src 'none'", 'content-security-policy-report-only', true],
])('under %s in %s, a fold is worth pressing: %s', async (policy, header, isTried) => {
  const html = pageWith('<h3><button aria-expanded="false">Lamp</button></h3><img src="/lamp.png" alt="">');
  const page = await open(html, { [header]: policy });
  const { isUnfinished, markdown } = await page.evaluate(() => FeedMark.convert(document));
  expect(isUnfinished).toBe(isTried);
  expect(markdown).toContain('(Folded, and not copied');
});

test('a press that navigates is cancelled, and one that opens a dialog is not repeated', async () => {
  const section = (name) => `<h3><button class="row" aria-expanded="false">${name}</button></h3>`;
  const page = await open(
    pageWith(
      `${section('Lamp')}${section('Lens')}<dialog>Sign in to read on</dialog>`,
      `window.presses = 0;
      onclick = () => (presses++, $('dialog').showModal(), history.pushState(0, '', '/login'));`,
    ),
  );
  const result = await collect(page);
  expect(result.codes).toEqual(['folded-content']);
  expect(await page.evaluate(() => [presses, document.querySelector('dialog').open])).toEqual([1, false]);
  expect(await result.view()).toEqual(result.viewBefore);
});

test.each([
  [
    '<table role="grid" aria-rowcount="-1"><tr><th>Ship<th>Flag<tr><td>Alva<td>NO<tr><td>Brisa<td>PT</table>',
    '(2 rows; the table has more)',
  ],
  [
    '<table role="grid" aria-colcount="9"><tr><th>Ship<th>Flag<tr><td>Alva<td>NO<tr><td>Brisa<td>PT</table>',
    '(2 of 9 columns)',
  ],
  ['<canvas aria-label="Tides" width="600" height="300"></canvas>', '(A drawing that could not be read: Tides)'],
  [
    '<iframe src="https://maps.test/bay?z=4&amp;access_token=s3cr3t" width="600" height="300"></iframe>',
    '(Frame not copied: https://maps.test/bay?z=4 )',
  ],
])('convert alone notes the gap in %s', async (body, note) => {
  const page = await open(pageWith(`${body}<p>After it, ${SENTENCE}</p>`));
  expect(await page.evaluate(() => FeedMark.convert(document).markdown)).toContain(`${note}\n\nAfter it`);
});

test("an advert's frame is no gap, and a player's settings are no part of its address", async () => {
  const frame = (address, size = 'width="600" height="300"') => `<iframe src="https://${address}" ${size}></iframe>`;
  const frames = [
    frame('one.test/a', 'width="336" height="280"'),
    `<div class="ad-slot"><div>${frame('two.test/b')}</div></div>`,
    `<div><span>广告</span>${frame('three.test/c')}</div>`,
    frame(`player.test/d?${'loop=1&'.repeat(30)}`),
  ];
  const page = await open(pageWith(frames.map((each) => `${each}<p>${SENTENCE}</p>`).join('')));
  const warnings = await page.evaluate(() => FeedMark.convert(document).warnings);
  expect(warnings.map(({ values }) => values)).toEqual([['https://player.test/d']]);
});
