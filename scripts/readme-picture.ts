// Photographs a long grid beside the popup that copied it: tsx scripts/readme-picture.ts [FILE] [en|zh_CN]
import { readFileSync } from 'node:fs';
import { launchExtension } from './driver.ts';

const [file = 'docs/images/whole-grid.png', language = 'en'] = process.argv.slice(2);
const isChinese = language === 'zh_CN';
const library = (path: string) => readFileSync(`node_modules/tabulator-tables/dist/${path}`, 'utf8');

const [title = '', ...columns] = isChinese
  ? ['潮位记录', '编号', '日期', '站点', '潮高（米）', '风速（节）']
  : ['Tide readings', 'No.', 'Date', 'Station', 'Height (m)', 'Wind (kn)'];
const stations = isChinese ? ['北码头', '灯塔', '外港'] : ['North quay', 'Lighthouse', 'Outer basin'];
const rows = Array.from({ length: 500 }, (_, at) => ({
  ...[
    at + 1,
    new Date(Date.UTC(2025, 0, at + 1)).toISOString().slice(0, 10),
    stations[at % 3],
    (4 + Math.sin(at / 2.4)).toFixed(2),
    6 + ((at * 7) % 19),
  ],
}));

const PAGE = `<!doctype html><html lang="${isChinese ? 'zh-CN' : 'en'}"><meta charset="utf-8"><title>${title}</title>
  <style>${library('css/tabulator_simple.min.css')} main { width: 600px; padding: 4px 20px 20px; font-family: sans-serif }</style>
  <script>${library('js/tabulator.min.js')}</script><main><h1>${title}</h1><div id="grid"></div></main>
  <script>new Tabulator('#grid', ${JSON.stringify({ height: 470, layout: 'fitColumns', data: rows, columns: columns.map((name, at) => ({ title: name, field: String(at) })) })})</script>`;

const driver = await launchExtension({
  language,
  flags: ['--force-device-scale-factor=1.5', '--screen-info={2400x1500}'],
});
try {
  const page = await driver.open(driver.site.add('tides.test/readings', PAGE));
  await page.locator('.tabulator-cell').first().waitFor();
  const grid = await page.locator('main').screenshot();
  await driver.clickToolbar(page);
  const popup = await driver.attach('popup');
  await popup.locator('.report .badge').getByText(/\d/).waitFor();
  await popup.locator('pre').evaluate((source) => {
    for (const box of [source, source.parentElement]) box?.scrollTo(0, box.scrollHeight);
  });
  const pictures = [grid, await popup.screenshot()].map(
    (png) => `<img src="data:image/png;base64,${png.toString('base64')}">`,
  );
  const sheet = await driver.context.newPage();
  await sheet.setContent(`<style>
    div { display: inline-flex; gap: 20px; padding: 20px; background: #eef2f1 }
    img { height: 540px; border-radius: 10px; box-shadow: 0 2px 12px #0003 }
  </style><div>${pictures.join('')}</div>`);
  await sheet.locator('div').screenshot({ path: file });
} finally {
  await driver.close();
}
