import type { PageBlock } from '../blocks.ts';
import { headingTools } from '../label/heading.ts';
import { cleanText } from '../label/text.ts';
import type { Page } from '../snapshot/nodes.ts';
import { textIn } from '../snapshot/query.ts';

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
