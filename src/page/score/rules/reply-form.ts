// The form for an answer or a comment, with its heading and its house rules.
import type { Location } from '../../locate/index.ts';
import { type Line, wordsIn } from '../../locate/outline.ts';
import { contains, type Page } from '../../snapshot/nodes.ts';
import { elementsOfKind } from '../../snapshot/query.ts';
import { isDated } from '../thread/posts.ts';

const LONGEST_FORM = 250;

/** The lines of the largest part around the page's last text area that follows the text and has no post in it. */
export function findReplyForm(page: Page, { lines, titleLine, leadLine }: Location): Line[] {
  const area = elementsOfKind(page, ({ tag }) => tag === 'textarea').findLast(({ hidden, size }) => !hidden && !size);
  const opening = leadLine ?? titleLine;
  if (!area || !opening || area.index < opening.block.first.index) return [];
  const after = lines.findLastIndex(({ block }) => block.first.index < area.index) + 1;
  let [start, end, words] = [after, after, 0];
  for (let part = area.parent; part; part = part.parent) {
    let [from, to] = [start, end];
    while (from > 0 && contains(part, (lines[from - 1] as Line).block.first)) from--;
    while (to < lines.length && contains(part, (lines[to] as Line).block.first)) to++;
    const added = [...lines.slice(from, start), ...lines.slice(end, to)];
    words += wordsIn(added);
    const isMoreThanForm = words > LONGEST_FORM || added.some((line) => line.block.kind !== 'text' || isDated(line));
    if (from <= opening.index || isMoreThanForm) break;
    [start, end] = [from, to];
  }
  return lines.slice(start, end);
}
