import { expect, test } from 'vitest';
import { bodyOf, useEngine } from './harness.ts';

const { open } = useEngine();

/** Converts the range from « to ». */
async function selected(html) {
  const page = await open(html);
  const markdown = await page.evaluate(() => {
    const range = new Range();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.data.includes('«')) range.setStart(node, node.data.indexOf('«') + 1);
      if (node.data.includes('»')) range.setEnd(node, node.data.indexOf('»'));
    }
    return FeedMark.convert(range).markdown;
  });
  return bodyOf(markdown);
}

test.each([
  ['part of a sentence', '<p>One «two <b>three» four</b></p>', 'two **three**'],
  ['what noise removal would drop', '<nav>«Home and <i>away</i>»</nav><main><p>Text</p></main>', 'Home and *away*'],
  [
    'half a listing, fenced and without numbers',
    '<pre class="language-py"><span class="ln">1</span>a()\n<span class="ln">2</span>«b()\n<span class="ln">3</span>  c()»\n<span class="ln">4</span>d()</pre>',
    '```py\nb()\n  c()\n```',
  ],
  [
    'rows with their header',
    '<table><tr><th>Tree<th>Age<tr><td>Ash<td>1<tr><td>«Elm<td>2»<tr><td>Oak<td>3</table>',
    '|Tree|Age|\n|-|-|\n|Elm|2|',
  ],
  [
    'a row with the cell that spans it',
    '<table><tr><th>Bed<th>Tree<tr><td rowspan="2">North<td>Ash<tr><td>«Elm»</table>',
    '|Bed|Tree|\n|-|-|\n|North|Elm|',
  ],
  ['items with their numbers', '<ol><li>a<li>«b<li>c»<li>d</ol>', '2. b\n3. c'],
  ['no hidden text', '<p>«One<span hidden> secret</span> two»</p>', 'One two'],
])('a selection gives %s', async (_, html, markdown) => expect(await selected(html)).toBe(markdown));

test.each([
  [
    'equal lines each time',
    `<p>«${'Fare to the north quay, one adult: 4.20</p><p>'.repeat(2)}»`,
    /4\.20\n\nFare.*4\.20$/,
  ],
  [
    'no closed section',
    '<p>«a</p><details><summary>More</summary>b<p>c</p></details><p>d»',
    /^a\n\n\*\*More\*\*\n\nd$/,
  ],
  ['an open section', '<p>«a</p><details open><summary>More</summary>b</details><p>d»', /More\*\*\n\nb\n\nd$/],
  ['nothing that cannot be selected', '<p>«a <span style="user-select:none">Reply </span>b»', /^a b$/],
  ['all of a page that forbids selecting', '<div style="user-select:none"><p>«a <i>b</i> c»', /^a \*b\* c$/],
  ['the title once', '<title>Tides</title><div>«</div><h1>Tides</h1><p>They turn.»', /^They turn\.$/],
])('a selection has %s', async (_, html, markdown) => expect(await selected(html)).toMatch(markdown));

test('a selection lists only the hidden text inside it', async () => {
  const page = await open('<div><p id="a">One<span hidden>inside</span></p><p hidden>outside</p></div>');
  const removed = await page.evaluate(() => {
    const range = new Range();
    range.selectNode(document.querySelector('#a'));
    return FeedMark.convert(range).removed.map(({ text }) => text);
  });
  expect(removed).toEqual(['inside']);
});
