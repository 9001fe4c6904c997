// Every way of copying comes through here, so settings and site rules apply to all of them.
import type { OutputOptions } from '../../document/options.ts';
import type { Clip, PageClip, TreeClip } from '../clip.ts';
import type { PageRequest } from '../content/conversion.ts';
import { clipPdf } from '../documents/pdf-tab.ts';
import type { PdfChoice } from '../documents/read.ts';
import { Failure } from '../failure.ts';
import { offscreen } from '../offscreen/client.ts';
import { plainClip } from '../plain-clip.ts';
import { rulesFor } from '../storage/rules.ts';
import type { Page } from './connect.ts';

export async function requestFor(page: Page, output: OutputOptions, wholePage = false): Promise<PageRequest> {
  const [rules, tex] = await Promise.all([rulesFor(page.url), page.readTex()]);
  return { output, rules, tex, wholePage };
}

export async function clipPage(
  page: Page,
  output: OutputOptions,
  wholePage = false,
  choice?: PdfChoice,
): Promise<PageClip> {
  const { content, textFile, url } = page;
  const pdf = page.isPdf ? url : await content.viewedPdf();
  if (pdf) return clipPdf(page, pdf, output, choice);
  if (!textFile) return content.clipPage(await requestFor(page, output, wholePage));
  const { warnings, ...file } = await content.fileText();
  const clip = await offscreen.readTextTab({ ...file, ...textFile, url, output });
  return { ...clip, warnings: [...warnings, ...clip.warnings] };
}

/** Adds the tree that the clip's Markdown was written from. */
export async function withTree({ content }: Page, clip: PageClip): Promise<TreeClip> {
  return 'tree' in clip ? clip : { ...clip, tree: await content.treeOf(clip.treeKey) };
}

export async function clipSelection(page: Page, output: OutputOptions): Promise<Clip> {
  const { content, textFile, url } = page;
  if (page.isPdf) throw new Failure('pdf');
  // The browser shows such a file in a <pre>, but it is not code.
  if (textFile) return plainClip(await content.selectedText(), { title: textFile.name, url }, output);
  return content.clipSelection({ output, tex: await page.readTex() });
}
