// Puts a site's export together, one page at a time, and hands it over.
import { resolveOutput } from '../../document/options.ts';
import { serialize } from '../../document/serialize/index.ts';
import { cleanUrl } from '../../document/url.ts';
import type { Contents, Entry } from '../../site/contents.ts';
import { joinThread, llmsTxt, missingList } from '../../site/output.ts';
import { pathsOf, relativeLink, relink } from '../../site/paths.ts';
import type { SiteDocument } from '../../site/read.ts';
import { t } from '../i18n.ts';
import { separatorBefore } from '../join-documents.ts';
import { download } from '../ui/download.ts';
import { copyText } from '../ui/export-bar.tsx';
import { zipWriter } from '../ui/zip.ts';
import { loadDocument, type SiteJob } from './job.ts';
import { pool, releaseWorkers } from './pool.ts';

export const reasonOf = ({ problem }: Entry): string =>
  problem ? t(`problem_${problem.code}`, problem.detail) : t('siteNotRead');

export async function deliver({ plan, format, output, tokenizer }: SiteJob, contents: Contents): Promise<string> {
  const entries = contents.inOrder();
  const done = entries.filter(({ state }) => state === 'done');
  const isThread = plan.kind === 'thread';
  const pages = isThread ? done.slice(0, 1) : done;
  const load = async ({ id }: Entry) =>
    (isThread ? await joinThread(entries, loadDocument, reasonOf) : await loadDocument(id)) as SiteDocument;
  const write = (document: SiteDocument) => serialize(document, resolveOutput(output));
  const missing = isThread ? '' : missingList(t('notExported'), entries, reasonOf);
  const name = (isThread && pages[0]?.title) || (plan.scope ?? 'FeedMark').replace(/^https?:/, '');

  async function* merged(): AsyncGenerator<string> {
    for (const [at, page] of pages.entries()) {
      const markdown = write(await load(page));
      yield at === 0 ? markdown : separatorBefore(markdown) + markdown;
    }
    if (missing) yield separatorBefore(missing) + missing;
  }

  switch (format) {
    case 'clipboard': {
      let text = '';
      for await (const part of merged()) text += part;
      return copyText(text);
    }
    case 'markdown': {
      // The browser keeps a large blob on disk.
      const parts: Blob[] = [];
      for await (const part of merged()) parts.push(new Blob([part]));
      return download(name, 'md', parts);
    }
    case 'jsonl': {
      const parts: Blob[] = [];
      for (const page of pages) parts.push(await pool.chunk({ document: await load(page), output, tokenizer }));
      releaseWorkers();
      return download(name, 'jsonl', parts);
    }
    case 'llms': {
      const zip = zipWriter();
      await zip.add('llms.txt', [llmsTxt(pages, plan.scope, ({ url }) => cleanUrl(url))]);
      await zip.add('llms-full.txt', merged());
      return download(`${name} llms`, 'zip', zip.end());
    }
    case 'zip': {
      const zip = zipWriter();
      const paths = pathsOf(pages, plan.scope);
      await zip.add('llms.txt', [llmsTxt(pages, plan.scope, ({ id }) => relativeLink('', paths.get(id) ?? ''))]);
      if (missing) await zip.add('not-exported.txt', [missing]);
      for (const page of pages) {
        const document = await load(page);
        relink(document, page, contents, paths);
        await zip.add(`${paths.get(page.id)}.md`, [write(document)]);
      }
      return download(name, 'zip', zip.end());
    }
  }
}
