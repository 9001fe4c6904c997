// Copies a page with what it has not drawn, and with the frames that the user has allowed.
import type { Data, RootContent } from 'mdast';
import browser from 'webextension-polyfill';
import type { Limits } from '../../capture/index.ts';
import type { OutputOptions } from '../../document/options.ts';
import type { Block } from '../../document/tree.ts';
import { cleanUrl } from '../../document/url.ts';
import type { Content } from '../../page/captured.ts';
import { noted } from '../../page/gaps/notes.ts';
import { type Warning, warning } from '../../page/warnings.ts';
import type { LiveClip, PageClip, TreeClip } from '../clip.ts';
import type { PageRequest } from '../content/conversion.ts';
import { type FrameContents, placeOfFrame } from '../content/frames.ts';
import { PDF_KEY } from '../documents/embedded.ts';
import { clipPdf } from '../documents/pdf-tab.ts';
import type { PdfChoice } from '../documents/read.ts';
import { Failure } from '../failure.ts';
import { getTab } from './access.ts';
import { clipPage, requestFor, withTree } from './clip-page.ts';
import { collectorOf, connect, type Page } from './connect.ts';
import { ANSWER_LIMIT_MS, inject } from './inject.ts';

/** `more` is for a user who has seen a limit reached. `earlier` uses what the last copy of this page collected. */
export type Collecting = 'none' | 'usual' | 'more' | 'earlier';

export interface WholeOptions {
  wholePage?: boolean | undefined;
  pdf?: PdfChoice | undefined;
  collecting: Collecting;
  /** A tab in the background draws nothing, so it is shown while it is collected. */
  bringsForward?: boolean;
}

/** Under the five minutes that the browser allows a service worker for one call. */
const LONG_LIMITS: Limits = { seconds: 240, feedSeconds: 60, items: 100_000 };

/** `drawn` is the copy of what the page has drawn, if that has just been made. */
export async function clipWhole(
  page: Page,
  output: OutputOptions,
  options: WholeOptions,
  drawn?: LiveClip,
): Promise<PageClip> {
  const first = await Promise.resolve(drawn ?? clipPage(page, output, options.wholePage, options.pdf)).catch(
    (error) => {
      // All that the page has drawn may be a row of closed sections.
      if (error instanceof Failure && error.code === 'allRemoved' && options.collecting !== 'none') return error;
      throw error;
    },
  );
  if (!(first instanceof Failure) && 'tree' in first) return first;
  const found = first instanceof Failure ? { isUnfinished: true, frames: [] } : first;
  const { additions, hasCopied } = await gather(
    page,
    await requestFor(page, output, options.wholePage),
    found,
    options,
  );
  if (!additions.isCollected && !additions.frames) {
    if (first instanceof Failure) throw first;
    return first;
  }
  const clip = await page.content.clipPage({ ...(await requestFor(page, output, options.wholePage)), ...additions });
  return { ...clip, isHeld: hasCopied, isCollected: additions.isCollected };
}

/** Returns what to add to the request, and whether the user copied something in the page meanwhile. */
export async function gather(
  page: Page,
  request: PageRequest,
  found: { isUnfinished: boolean; frames: string[] },
  options: WholeOptions,
) {
  const { collecting, bringsForward } = options;
  const isCollected = collecting === 'earlier' || (collecting !== 'none' && found.isUnfinished);
  let hasCopied = false;
  if (isCollected && collecting !== 'earlier') {
    const collect = async () =>
      (await collectorOf(page)).collect({ request, limits: collecting === 'more' ? LONG_LIMITS : undefined });
    ({ hasCopied } = await (bringsForward ? inFront(page.tabId, collect) : collect()));
  }
  const frames = found.frames.length > 0 ? await readFrames(page, found.frames, request.output, options) : undefined;
  return { additions: { isCollected, frames }, hasCopied };
}

/** One tab at a time, and then the user's own again, unless they have gone elsewhere. */
export function inFront<Value>(tabId: number, work: () => Promise<Value>): Promise<Value> {
  return navigator.locks.request('front tab', async () => {
    const { windowId } = await getTab(tabId);
    const [shown] = await browser.tabs.query({ active: true, windowId: windowId as number });
    await browser.tabs.update(tabId, { active: true });
    try {
      return await work();
    } finally {
      const isStillShown = (await getTab(tabId).catch(() => undefined))?.active;
      if (isStillShown && shown?.id !== undefined)
        await browser.tabs.update(shown.id, { active: true }).catch(() => {});
    }
  });
}

/** The browser passes over the frames that we may not read. One that fails keeps its note. */
async function readFrames(
  page: Page,
  wanted: string[],
  output: OutputOptions,
  options: WholeOptions,
): Promise<FrameContents | undefined> {
  const { tabId } = page;
  const places = await inject({ target: { tabId, allFrames: true }, func: placeOfFrame }, ANSWER_LIMIT_MS).catch(
    () => [],
  );
  const contents: FrameContents = {};
  for (const { frameId, result } of places) {
    if (typeof result !== 'string' || !wanted.includes(result)) continue;
    const content = await readFrame(tabId, frameId, output, options).catch(() => undefined);
    if (content) contents[result] = content;
  }
  for (const key of wanted.filter((each) => each.startsWith(PDF_KEY))) {
    const url = key.slice(PDF_KEY.length);
    contents[key] = await clipPdf(page, url, output).then(asContent, () =>
      noted([warning('unread-pdf', cleanUrl(url))], false),
    );
  }
  return Object.keys(contents).length > 0 ? contents : undefined;
}

async function readFrame(
  tabId: number,
  frameId: number,
  output: OutputOptions,
  options: WholeOptions,
): Promise<Content> {
  const frame = await connect(tabId, frameId);
  return asContent(await withTree(frame, await clipWhole(frame, output, options)));
}

function asContent({ tree, metadata, warnings, removed }: TreeClip): Content {
  const title: Block[] = metadata.title
    ? [{ type: 'heading', depth: 2, children: [{ type: 'text', value: metadata.title }] }]
    : [];
  return {
    blocks: [...title, ...(tree.children.map(asSection) as Block[])],
    warnings: warnings.filter((each): each is Warning => 'message' in each && each.code !== 'thin'),
    removed: removed.flatMap(({ reason, text }) =>
      reason.startsWith('text-') ? [] : { reason: reason as Content['removed'][number]['reason'], text },
    ),
  };
}

/** Below the frame's title, and without the ids that meant something only in the frame. */
function asSection(block: RootContent): RootContent {
  const data: Data = { ...block.data };
  delete data.source;
  return block.type === 'heading'
    ? { ...block, data, depth: Math.min(block.depth + 1, 6) as 6 }
    : ({ ...block, data } as RootContent);
}
