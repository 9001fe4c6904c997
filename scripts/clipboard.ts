import type { Page } from 'playwright-core';

/** The browser's real clipboard, by copying and pasting in `page`. Unlike `navigator.clipboard`, that needs no focus. */
export async function clipboardThrough(page: Page) {
  const context = page.context();
  await context.grantPermissions(['clipboard-read'], { origin: new URL(page.url()).origin });
  await painted(page);
  await page.evaluate(`
    var text = '';
    addEventListener('paste', (event) => { text = event.clipboardData.getData('text/plain'); });
    addEventListener('copy', (event) => { event.clipboardData.setData('text/plain', text); event.preventDefault(); });
  `);
  const session = await context.newCDPSession(page);
  async function paste<Value>(expression: string): Promise<Value> {
    await page.evaluate(`text = ''`);
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', commands: ['paste'] });
    return page.evaluate<Value>(expression);
  }
  return {
    page,
    // Windows' clipboard turns each line end into CRLF.
    read: async () => (await paste<string>('text')).replaceAll('\r\n', '\n'),
    length: () => paste<number>('text.length'),
    async write(text: string): Promise<void> {
      await page.evaluate(`text = ${JSON.stringify(text)}; document.execCommand('copy')`);
    },
  };
}

/** The browser drops keys that are pressed before a new page has been drawn. */
export async function painted(page: Page): Promise<void> {
  await page.screenshot({ type: 'jpeg', caret: 'initial', clip: { x: 0, y: 0, width: 1, height: 1 } });
}
