import browser from 'webextension-polyfill';
import type { Clip, TreeClip } from '../clip.ts';
import { Failure } from '../failure.ts';
import { offscreen } from '../offscreen/client.ts';
import type { Item, Job, Progress } from '../storage/job.ts';
import { jobFiles } from '../storage/job-files.ts';
import { getTab, isFrozen, originPattern } from '../tab/access.ts';
import { clipPage, withTree } from '../tab/clip-page.ts';
import { connect } from '../tab/connect.ts';
import { pause } from '../tab/inject.ts';

const LOAD_LIMIT_MS = 15_000;
const LOAD_POLL_MS = 200;

/** Reloads a discarded tab, and gives a loading one time to finish. Past the limit, what has loaded is used. */
async function wake(tabId: number): Promise<void> {
  let tab = await getTab(tabId);
  // Waiting for each frozen tab to time out would make a large batch take minutes.
  if (isFrozen(tab) && !tab.discarded) throw new Failure('frozen');
  if (tab.discarded || tab.status === 'unloaded') {
    // A tab that cannot be read afterwards is left asleep.
    const origin = originPattern(tab.url);
    if (!origin) throw new Failure(tab.url ? 'browserPage' : 'noAccess');
    if (!(await browser.permissions.contains({ origins: [origin] }))) throw new Failure('noAccess');
    await browser.tabs.reload(tabId);
  }
  for (const deadline = Date.now() + LOAD_LIMIT_MS; tab.discarded || tab.status !== 'complete'; ) {
    if (Date.now() > deadline) return;
    await pause(LOAD_POLL_MS);
    tab = await getTab(tabId);
  }
}

async function clipItem({ id, format, output }: Job, { index, tabId }: Item): Promise<Clip | TreeClip> {
  if (tabId === undefined) return offscreen.readDroppedFile({ jobId: id, index, output });
  await wake(tabId);
  const page = await connect(tabId);
  const clip = await clipPage(page, output);
  return format === 'jsonl' ? withTree(page, clip) : clip;
}

/** Converts one tab or file, and stores the result. */
export async function exportItem(job: Job, item: Item): Promise<Progress> {
  const clip = await clipItem(job, item).catch((error) => {
    // The advice for one tab, to click the toolbar button, would not help here.
    throw error instanceof Failure && error.code === 'noAccess' ? new Failure('denied') : error;
  });
  const { markdown, metadata, warnings } = clip;
  const files = jobFiles(job.id);
  if (job.format === 'jsonl' && 'tree' in clip) await files.document.set(item.index, { tree: clip.tree, metadata });
  else await files.markdown.set(item.index, markdown);
  const [tokens = 0] = await offscreen.count({ texts: [markdown], tokenizer: job.tokenizer });
  return { state: 'done', tokens, warnings };
}
