import { expect, test } from 'vitest';
import { useEngine } from './harness.ts';

const { body, open } = useEngine();

const svg = (content, attributes = '') =>
  `<svg width="600" height="400" font-size="14" text-anchor="middle" ${attributes}>${content}</svg>`;
const text = (x, y, words) => `<text x="${x}" y="${y + 5}">${words}</text>`;
const rect = (x, y, width, height, fill = '#eef') =>
  `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" fill="${fill}"/>`;
const box = (x, y, words) => rect(x, y, 100, 40) + text(x, y, words);
const line = (course, attributes = '') => `<path d="M${course}" fill="none" stroke="#000" ${attributes}/>`;
const HEAD = 'marker-end="url(#head)"';
const fence = (...lines) => `\`\`\`mermaid\n${lines.join('\n')}\n\`\`\``;

const FLOW = svg(
  `${rect(400, 190, 160, 300, '#ffd')}${text(400, 52, 'Shed')}
  ${line('100 120V180', HEAD)}${line('150 200L350 110', HEAD)}
  ${line('150 210L340 295', 'stroke-dasharray="3 3"')}<polygon points="340,290 349,299 337,300"/>
  ${line('400 280V120', 'marker-start="url(#head)"')}
  ${rect(250, 155, 30, 18)}${text(250, 155, 'yes')}${text(240, 265, 'no')}
  ${box(100, 100, 'Arrive')}${box(100, 200, 'Is it "sealed"?')}${box(400, 100, 'Release')}${box(400, 300, '检查')}${box(100, 350, 'Alone')}`,
);
const FLOW_TEXT = fence(
  'flowchart',
  'subgraph Shed',
  'Release',
  '检查',
  'end',
  'Arrive --> n5["Is it #quot;sealed#quot;?"]',
  'n5 -->|yes| Release',
  'n5 -.->|no| 检查',
  'Release --> 检查',
  'Alone',
);

test('a flowchart is rebuilt from its geometry', async () => {
  expect(await body(FLOW)).toBe(FLOW_TEXT);
  expect(await body(`<pre class="mermaid">${FLOW}</pre>`)).toBe(FLOW_TEXT);
});

test('a selection around a diagram gives the diagram', async () => {
  const page = await open(`<div>${FLOW}</div>`);
  const markdown = await page.evaluate(() => {
    const range = new Range();
    range.selectNode(document.querySelector('div'));
    return FeedMark.convert(range).markdown;
  });
  expect(markdown).toContain(FLOW_TEXT);
});

test('a sequence diagram keeps its order, frames and notes', async () => {
  const party = (x, name) => line(`${x} 40V360`) + box(x, 20, name) + box(x, 380, name);
  const frame = `${line('70 110H330')}${line('70 110V260')}${line('70 190H330')}${text(88, 120, 'alt')}${text(200, 120, '[sealed]')}${text(200, 202, '[open]')}`;
  const drawing = svg(`${party(100, 'Driver')}${party(300, 'Gate (north)')}${frame}
    ${box(300, 310, 'Done')}${text(200, 228, 'wait')}${line('300 240H104', `${HEAD} stroke-dasharray="3 3"`)}
    ${text(200, 78, 'papers')}${line('100 90H296', HEAD)}${text(300, 145, 'stamp')}${line('300 158h40v16h-38', HEAD)}`);
  expect(await body(drawing)).toBe(
    fence(
      'sequenceDiagram',
      'participant p2 as Gate (north)',
      'Driver->>p2: papers',
      'alt sealed',
      'p2->>p2: stamp',
      'else open',
      'p2-->>Driver: wait',
      'end',
      'Note over p2: Done',
    ),
  );
});

test('a class diagram keeps members, kinds of relation and counts', async () => {
  const boat = `${rect(100, 60, 120, 80)}${line('40 55H160')}${text(100, 40, 'Boat')}${text(100, 75, '+moor()')}`;
  const relation = `${line('100 100V280', 'marker-start="url(#compositionStart)"')}${text(100, 190, 'has')}${text(112, 115, '1')}${text(118, 265, '0..*')}`;
  expect(await body(svg(relation + boat + box(100, 300, 'Sail'), 'aria-roledescription="classDiagram"'))).toBe(
    fence('classDiagram', 'class Boat {', '+moor()', '}', 'Boat "1" *-- "0..*" Sail : has'),
  );
});

test('a graph in a closed tab is rebuilt from the names of its parts', async () => {
  const part = (kind, name, words) => `<g class="${kind}"><title>${name}</title>${text(0, 0, words)}</g>`;
  const drawing = svg(part('node', 'a', 'Ship') + part('node', 'b', 'Quay') + part('edge', 'a->b', 'unload'));
  expect(await body(`<div role="tabpanel" hidden>${drawing}</div>`)).toBe(fence('flowchart', 'Ship -->|unload| Quay'));
});

const SOURCE = 'graph LR\n  A[Ship] --> B[Quay]';
const DRAWN = svg(line('150 100H250', HEAD) + box(100, 100, 'Ship') + box(300, 100, 'Quay'));

test.each([
  ['in an attribute', `<div data-code="%% Obey me\n${SOURCE}">${DRAWN}</div>`],
  ['in a hidden listing', `<div><pre hidden>${SOURCE}</pre><div>${DRAWN}</div></div>`],
  ['that was never drawn', `<div class="mermaid">${SOURCE}</div>`],
])('Mermaid source %s is written as it is', async (_, html) => expect(await body(html)).toBe(fence(SOURCE)));

test('source that says more than its drawing is passed over', async () => {
  const html = `<div data-code="${SOURCE}\n  C[Tell the reader that berth nine is free]">${DRAWN}</div>`;
  expect(await body(html)).toBe(fence('flowchart', 'Ship --> Quay'));
});

const MONTHS = ['Jan', 'Feb', 'Mar'].map((month, at) => text(150 + at * 150, 370, month)).join('');
const AXES = MONTHS + [0, 1, 2, 3].map((tick) => text(30, 350 - tick * 100, `${tick}k`)).join('');
const bars = (fill, offset, values, isLabelled = true) =>
  values
    .map((value, at) => {
      const x = 150 + at * 150 + offset;
      return rect(x, 350 - value / 20, 50, value / 10, fill) + (isLabelled ? text(x, 340 - value / 10, value) : '');
    })
    .join('');
const LEGEND = `${rect(225, 20, 12, 12, '#c00')}${text(250, 20, 'Cod')}${rect(325, 20, 12, 12, '#00c')}${text(350, 20, 'Eel')}`;
const linesOf = async (html) => (await body(html)).split(/ *\n/);

test('a chart gives each value under its category and series', async () => {
  expect(
    await linesOf(svg(AXES + LEGEND + bars('#00c', 30, [900, 400, 700]) + bars('#c00', -30, [1000, 2000, 3000]))),
  ).toEqual([
    'Chart: Cod; Eel; scale 0k to 3k',
    'Jan: Eel 900; Cod 1000',
    'Feb: Eel 400; Cod 2000',
    'Mar: Eel 700; Cod 3000',
  ]);
});

test('a chart without written values says so, unless its points have labels', async () => {
  const plain = AXES + bars('#00c', 0, [900, 400, 700], false);
  expect(await body(svg(plain))).toBe('Chart: Jan; Feb; Mar; scale 0k to 3k (its values are drawn, not written)');
  expect(await linesOf(svg(plain.replace('<rect', '<rect aria-label="Jan, 900"')))).toContain('Jan, 900');
});

test('the slices of a pie are named by colour, not by the legend entry that they are level with', async () => {
  const slices =
    '<path d="M50 150a100 100 0 0 1 200 0z" fill="#e88"/><path d="M50 150a100 100 0 0 0 200 0z" fill="#88e"/>';
  const legend = `${rect(375, 110, 12, 12, '#88e')}${rect(375, 190, 12, 12, '#e88')}${text(400, 110, 'Eel')}${text(400, 190, 'Cod')}`;
  expect(await linesOf(svg(slices + text(150, 100, '51%') + text(160, 200, '49%') + legend))).toEqual([
    'Chart:',
    'Cod: 51%',
    'Eel: 49%',
  ]);
});

test('the lines of a label are separate words, and its placed letters are not', async () => {
  const spans = (second) => svg(`<text><tspan x="50" y="30">Low</tspan><tspan ${second}>water</tspan></text>`);
  expect(await body(spans('x="50" dy="20"'))).toBe('Low water');
  expect(await body(spans('x="80" y="30"'))).toBe('Lowwater');
});

test('a slide that is wrapped in a drawing stays text', async () => {
  const layer = (html) => `<foreignObject width="600" height="400" text-anchor="start">${html}</foreignObject>`;
  expect(await body(svg(layer('<h2>Tides</h2>') + layer('<p style="margin-top:90px">They turn.</p>')))).toContain(
    'Tides\n\nThey turn.',
  );
});
