import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { demoPage, serveSite } from '../../scripts/site.ts';
import { marksIn, numbers, pageWith, windowedList } from '../capture/harness.ts';
import { systemClipboard, useWindowManager, xdotool } from '../support/desktop.ts';

useWindowManager();
let firefox: Awaited<ReturnType<typeof puppeteer.launch>>;
let site: Awaited<ReturnType<typeof serveSite>>;

beforeAll(async () => {
  site = await serveSite();
  firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    headless: false,
    defaultViewport: null,
    timeout: 100_000,
    // No name resolves, so the browser's own services reach nothing.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
  await firefox.installExtension(resolve('dist/store/firefox'));
});

afterAll(async () => {
  await firefox?.close();
  site.close();
});

async function visit(path: string, html: string) {
  const page = await firefox.newPage();
  await page.goto(site.add(`127.0.0.1/${path}`, html));
  await page.bringToFront();
  await xdotool('sleep 2');
  return page;
}

test('Firefox copies a page, and counts its tokens', async () => {
  const widget = `<x-note></x-note><script>
    document.querySelector('x-note').attachShadow({ mode: 'closed' }).innerHTML = '<p>This sentence lives inside a closed shadow root.</p>';
    </script>`;
  const page = await visit('page', demoPage().replace('<h2 id="policy">', `${widget}$&`));
  await xdotool('key alt+shift+k');
  await expect.poll(systemClipboard).toMatch(/^# Retries and timeouts\n.*closed shadow root.*```python\n@queue/s);
  const toast = () => page.evaluate(() => document.querySelector('feedmark-overlay')?.shadowRoot.textContent);
  await expect.poll(toast).toMatch(/\d+ tokens · \d+% saved/);
});

test('Firefox copies a selection', async () => {
  const page = await visit('selection', demoPage());
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector('tbody tr:nth-child(2)')));
  await xdotool('key alt+shift+j');
  await expect.poll(systemClipboard).toMatch(/\/selection\n\n\|Setting.*\n.*\n.*base_delay.*\n$/);
});

test('Firefox collects a windowed list', async () => {
  await visit('list', pageWith(...windowedList(40)));
  await xdotool('key alt+shift+k');
  await expect.poll(async () => marksIn(await systemClipboard())).toEqual(numbers(1, 40));
});
