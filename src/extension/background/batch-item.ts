import type { Clip, TreeClip } from '../clip.ts';
import { Failure, failedWith } from '../failure.ts';
import { offscreen } from '../offscreen/client.ts';
import { type Item, type Job, labelsOf } from '../storage/job.ts';
import { jobFiles } from '../storage/job-files.ts';
import { withTree } from '../tab/clip-page.ts';
import { clipWhole } from '../tab/collect.ts';
import { connect } from '../tab/connect.ts';
import { readyTab } from './batch-tab.ts';

async function clipItem({ id, format, output, collects }: Job, item: Item): Promise<Clip | TreeClip> {
  if (item.tabId === undefined) return offscreen.readDroppedFile({ jobId: id, index: item.index, output });
  const page = await connect(await readyTab(item));
  const clip = await clipWhole(page, output, { collecting: collects ? 'usual' : 'none', bringsForward: true });
  return format === 'jsonl' ? withTree(page, clip) : clip;
}

/** Converts one tab or file, stores the result, and returns the item as it now is. */
export async function exportItem(job: Job, item: Item): Promise<Item> {
  const clip = await clipItem(job, item).catch((error) => {
    // The advice for one tab, to click the toolbar button, would not help here.
    throw failedWith(error, 'noAccess') ? new Failure('denied') : error;
  });
  const { markdown, metadata, warnings } = clip;
  const files = jobFiles(job.id);
  if (job.format === 'jsonl' && 'tree' in clip) await files.document.set(item.index, { tree: clip.tree, metadata });
  else await files.markdown.set(item.index, markdown);
  const [tokens = 0] = await offscreen.count({ texts: [markdown], tokenizer: job.tokenizer });
  // The tab may have had no title yet when it was chosen, and a reload may have led elsewhere.
  const labels = item.tabId !== undefined && labelsOf({ title: metadata.title || item.title, url: metadata.url });
  return { ...item, ...labels, progress: { state: 'done', tokens, warnings } };
}
