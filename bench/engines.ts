import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { CDPSession } from 'playwright-core';
import { build } from 'vite';
import type { Mode } from '../src/document/options.ts';

export interface Converter {
  /** What a click would inject. */
  script: string;
  /** An expression that gives the page's Markdown once the script has run. */
  call: string;
}

export interface Run {
  markdown: string;
  milliseconds: number;
  changedPage: boolean;
}

const TIME_LIMIT_MS = 30_000;
const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url));

async function feedMark(mode: Mode): Promise<Converter> {
  const script = await readFile(pathOf('../dist/lib/feedmark.iife.js'), 'utf8');
  return { script, call: `FeedMark.convert(document, { mode: '${mode}' }).markdown` };
}

async function peer(name: string): Promise<Converter> {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: pathOf(`peers/${name}.ts`), formats: ['iife'], name: 'Peer' } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !('output' in bundle)) throw new Error(`Could not bundle ${name}.`);
  return { script: bundle.output[0].code, call: 'Peer.convert()' };
}

export const ENGINES = {
  conservative: () => feedMark('conservative'),
  aggressive: () => feedMark('aggressive'),
  readability: () => peer('readability'),
  defuddle: () => peer('defuddle'),
};
export type EngineName = keyof typeof ENGINES;

/** Injects and converts in a new isolated world, as a first click does. */
export async function runCold(session: CDPSession, { script, call }: Converter): Promise<Run> {
  const { frameTree } = await session.send('Page.getFrameTree');
  const world = await session.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
  // The comment makes the source new to V8, which would otherwise reuse what it compiled before.
  const source = `${script};\n${call} // ${crypto.randomUUID()}`;
  const expression = `{
    const source = ${JSON.stringify(source)};
    const observer = new MutationObserver(() => {});
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    document.documentElement.getBoundingClientRect(); // A page on screen is already laid out.
    const start = performance.now();
    const markdown = (0, eval)(source);
    ({ markdown, milliseconds: performance.now() - start, changedPage: observer.takeRecords().length > 0 });
  }`;
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression,
    contextId: world.executionContextId,
    returnByValue: true,
    timeout: TIME_LIMIT_MS,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}
