import { expect, test } from 'vitest';
import { parseHtml } from '../../src/cli/html.ts';
import { convert } from '../../src/convert.ts';
import { useEngine } from './harness.ts';

const { open, body } = useEngine();
const PROSE = `<p>${'The keeper walks the bank at dawn, to see that the water has reached every field. '.repeat(3)}</p>`;
const article = (html) =>
  `<title>Sluice</title><main><h1>Sluice</h1>${PROSE}${html}${PROSE.replace('dawn', 'dusk')}</main>`;
const read = (page, options) => page.evaluate((given) => FeedMark.convert(document, given), options);

test('the values that a reader sees amid the text are written', async () => {
  const page = await open(
    article(`<div><input readonly value="git clone sluice.git"><button>Copy</button></div>
      <table><tr><th>Part<th>Count<th>State<tr><td>Gate<td><input value="1"><td><select><option>Open<option>Paid</select></table>
      <form><fieldset><legend>Delivery</legend><label><input type="radio" name="d"> Post</label>
      <label><input type="radio" name="d" id="van"> Van</label></fieldset>
      <p><label>Max tokens <input type="number" value="4096"></label></form>
      <textarea readonly>a:\n  b</textarea><p>Done: <progress value="3" max="4"></progress>.</p>`),
  );
  await page.fill('td input', '12');
  await page.selectOption('select', 'Paid');
  await page.check('#van');
  for (const mode of ['conservative', 'aggressive']) {
    const { markdown } = await read(page, { mode });
    for (const words of [
      'git clone sluice.git',
      '|Gate|12|Paid|',
      'Delivery',
      '( ) Post (x) Van',
      'Max tokens 4096',
      '```\na:\n  b\n```',
    ])
      expect(markdown).toContain(words);
  }
  expect((await read(page, { scope: 'page' })).markdown).toContain('Done: 3/4.');
});

test('secret and unseen values never are', async () => {
  const fields = [
    '<input type="password" value="hunter2">',
    '<input type="hidden" value="hunter2">',
    '<input name="userPassword" value="hunter2">',
    '<input autocomplete="one-time-code" value="918273">',
    '<label>Verification code <input value="918273"></label>',
    '<span>验证码</span><input value="918273">',
    '<input name="code" value="918273">',
    '<input value="4242 4242 4242 4242">',
    '<input name="card_cvc" value="918">',
    '<select autocomplete="cc-exp-year"><option>2918</select>',
    '<input readonly aria-label="API key" value="hunter2">',
    '<input readonly value="https://a.test/?access_token=hunter2">',
    '<input style="-webkit-text-security:disc" value="hunter2">',
    '<input style="opacity:0" value="hunter2">',
    '<input style="position:absolute;left:-999px" value="hunter2">',
    '<span hidden><input value="hunter2"></span>',
  ];
  const markdown = await body(fields.map((field) => `<p>Enter ${field}</p>`).join(''));
  expect(markdown).not.toMatch(/hunter2|918|4242/);
});

test('a draft is listed without its words, and written only when restored', async () => {
  const page = await open(
    article(`<textarea id="a" placeholder="Reply"></textarea><p>Or <input placeholder="Say something"></p>
      <textarea id="b" oninput="this.defaultValue = this.value"></textarea>`),
  );
  for (const field of ['#a', '#b', 'input']) await page.locator(field).pressSequentially('unsent');
  const result = await read(page, { scope: 'page' });
  expect(JSON.stringify(result)).not.toContain('unsent');
  expect(JSON.stringify(await read(page, { drop: ['main'] }))).not.toContain('unsent');
  const drafts = result.removed.filter(({ reason }) => reason === 'draft');
  expect(drafts.map(({ text }) => text)).toEqual(['Reply', 'Say something', '']);
  expect((await read(page, { scope: 'page', keep: [drafts[0].id] })).markdown.match(/unsent/g)).toHaveLength(1);
});

test('a saved page gives its fields without a browser', () => {
  const html = `<p><input readonly value="make all"> <select><option>a<option selected>b</select>
    <p><label><input type="radio" checked> c</label> <label for="p">Password</label><input id="p" value="hunter2">
    <p><textarea>d</textarea></p><ol type="a"><li style="text-decoration:line-through">e</ol>`;
  expect(convert(parseHtml(html), { scope: 'page' }).markdown).toBe(
    'make all b\n\n(x) c Password\n\nd\n\n- a. ~~e~~\n',
  );
});

test("a box that holds the page's own address is for sharing it, and is not content", async () => {
  const page = await open(
    article(
      '<form><label>Link <input readonly value="https://example.test/page?from=share#top"></label> <button>Copy</button> <button>Close</button></form>',
    ),
  );
  expect((await read(page, {})).markdown).not.toContain('from=share');
});

test('a tick goes with its label', async () => {
  const page = await open(
    article(
      '<ul><li>Sort by<li><input type="radio" name="s" id="a" checked><label for="a">Price</label><li><input type="radio" name="s" id="b"><label for="b">Date</label></ul>',
    ),
  );
  expect((await read(page, { scope: 'page' })).markdown).toContain('- (x) Price\n- ( ) Date');
  expect((await read(page, { scope: 'page', drop: ['label'] })).markdown).not.toMatch(/\([x ]\)/);
});
