// Puts a finished batch together and hands it over.
import type { PhrasingContent, RootContent } from 'mdast';
import { fileStem } from '../../document/file-name.ts';
import { resolveOutput } from '../../document/options.ts';
import { serializeBlocks } from '../../document/serialize/index.ts';
import { cleanUrl } from '../../document/url.ts';
import type { Repeat } from '../../rag/duplicates/index.ts';
import { counted, describeCause, describeWarning, t } from '../i18n.ts';
import { joinDocuments } from '../join-documents.ts';
import { offscreen } from '../offscreen/client.ts';
import { doneItems, failedItems, type Item, type Job } from '../storage/job.ts';
import { jobFiles } from '../storage/job-files.ts';
import { download } from '../ui/download.ts';
import { copyText } from '../ui/export-bar.tsx';
import { zipWriter } from '../ui/zip.ts';

export interface Delivery {
  message: string;
  /** What chunking left out as duplicate or template. */
  repeats?: Repeat[];
}

const text = (value: string): PhrasingContent => ({ type: 'text', value: value.replace(/\s+/g, ' ') });

/** The number keeps names unique and in the order of the tabs. */
function fileNameOf({ index, title, url }: Item, { items }: Job): string {
  const number = String(index + 1).padStart(String(items.length).length, '0');
  return `${number} ${fileStem(url ? title : title.replace(/\.\w+$/, ''))}.md`;
}

function remarksOn({ url, progress }: Item): string[] {
  const source = [cleanUrl(url)].filter(Boolean);
  if (progress.state === 'failed') return [...source, describeCause(progress.cause)];
  return progress.state === 'done'
    ? [...source, counted('tokens', progress.tokens), ...progress.warnings.map(describeWarning)]
    : source;
}

/** Written from a tree, so that a title can never turn into markup. */
function listing(heading: string, items: Item[], nameOf = (item: Item) => text(item.title)): string {
  if (items.length === 0) return '';
  const blocks: RootContent[] = [
    { type: 'heading', depth: 1, children: [text(heading)] },
    {
      type: 'list',
      children: items.map((item) => ({
        type: 'listItem',
        children: [{ type: 'paragraph', children: [nameOf(item), text(` · ${remarksOn(item).join(' · ')}`)] }],
      })),
    },
  ];
  return `${serializeBlocks(blocks, resolveOutput())}\n`;
}

const failuresOf = (job: Job) => listing(t('notExported'), failedItems(job));

async function merged(job: Job): Promise<string> {
  const pages = await Promise.all(doneItems(job).map(({ index }) => jobFiles(job.id).markdown.get(index)));
  return joinDocuments([...pages, failuresOf(job)].filter(Boolean));
}

async function zipped(job: Job): Promise<BlobPart[]> {
  const zip = zipWriter();
  const index = listing(t('exported'), doneItems(job), (item) => ({
    type: 'link',
    url: fileNameOf(item, job).replace(/[ %#]/g, encodeURIComponent),
    children: [text(item.title)],
  }));
  await zip.add('index.md', [[index, failuresOf(job)].filter(Boolean).join('\n')]);
  for (const item of doneItems(job))
    await zip.add(fileNameOf(item, job), [await jobFiles(job.id).markdown.get(item.index)]);
  return zip.end();
}

export async function deliver(job: Job): Promise<Delivery> {
  // Swedish writes dates as ISO does, in local time.
  const name = `FeedMark ${new Date().toLocaleDateString('sv')}`;
  switch (job.format) {
    case 'clipboard':
      return { message: await copyText(await merged(job)) };
    case 'markdown':
      return { message: download(name, 'md', [await merged(job)]) };
    case 'zip':
      return { message: download(name, 'zip', await zipped(job)) };
    case 'jsonl': {
      const { chunks, repeats } = await offscreen.chunkJob(job);
      const saved = download(name, 'jsonl', [await jobFiles(job.id).chunks.get(0)]);
      return { message: `${saved} · ${counted('chunks', chunks)}`, repeats };
    }
  }
}
