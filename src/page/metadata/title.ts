import type { PageBlock } from '../blocks.ts';
import { headingTools } from '../label/heading.ts';
import { cleanText } from '../label/text.ts';
import { type Head, readHead } from '../snapshot/head.ts';
import type { Page } from '../snapshot/nodes.ts';
import { squash, textIn } from '../snapshot/query.ts';

/** A single-page app updates `<title>` on each route, but often not `og:title`. */
export function declaredTitle(page: Page, { title, meta }: Head = readHead(page)): string {
  const shared = squash(meta.get('og:title') ?? '');
  const own = squash(title);
  return shared && (!own || own.includes(shared)) ? shared : own;
}

/** The title as the page shows it, without the permalink or buttons beside it. */
export function shownTitle(page: Page, block: PageBlock): string {
  let title = block.text;
  for (const tool of headingTools(page, block.element)) {
    const words = textIn(page, tool);
    if (title.endsWith(words)) title = title.slice(0, -words.length).trim();
    else if (title.startsWith(words)) title = title.slice(words.length).trim();
  }
  return cleanText(title.replace(/[\ue000-\uf8ff]/g, '')).trim();
}
