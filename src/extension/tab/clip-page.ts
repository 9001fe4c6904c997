// Every way of copying comes through here, so settings and site rules apply to all of them.
import type { OutputOptions } from '../../document/options.ts';
import { type Clip, type TreeClip, withoutTree } from '../clip.ts';
import type { PageRequest } from '../content/conversion.ts';
import { offscreen } from '../messages.ts';
import { loadRules } from '../storage/rules.ts';
import { siteOf } from '../storage/site-rules.ts';
import type { Page } from './connect.ts';

export async function requestFor(page: Page, output: OutputOptions, wholePage = false): Promise<PageRequest> {
  const [rules, tex] = await Promise.all([loadRules(siteOf(page.url)), page.readTex()]);
  return { output, rules, tex, wholePage };
}

export async function clipWithTree(page: Page, output: OutputOptions, wholePage = false): Promise<TreeClip> {
  const { content, textFile, url } = page;
  if (textFile) return offscreen.readTextTab({ ...(await content.fileText()), ...textFile, url, output });
  return (await content.clipPage({ ...(await requestFor(page, output, wholePage)), withTree: true })) as TreeClip;
}

export async function clipPage(page: Page, output: OutputOptions, wholePage = false): Promise<Clip> {
  if (page.textFile) return withoutTree(await clipWithTree(page, output));
  return page.content.clipPage({ ...(await requestFor(page, output, wholePage)), withTree: false });
}
