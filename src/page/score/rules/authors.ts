// Who said it is part of what was said: each post keeps its author, and an article its byline.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Box, Line } from '../../locate/outline.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import type { Structure } from '../features/structure.ts';
import type { Decision } from '../verdict.ts';
import { keptText, NOISE } from './kept.ts';

const AUTHOR = /author|byline|user-?_?(?:name|link|details|info)|poster|nick|hnuser|\buser\b/i;
const PROFILE = /(?:^|\/)(?:u|users?|members?|people|profile)[/?.]|memberlist|space-uid|mod=space/;
const LONGEST_NAME = 14;
const NEAR_TITLE = 12;
const NEAR_POST_EDGE = 10;

const names = (element: PageElement): boolean =>
  AUTHOR.test(element.className) || (element.tag === 'a' && PROFILE.test(attribute(element, 'href') ?? ''));

function namesAuthor({ words, inlines, block, box, group, marks }: Line): boolean {
  if (words === 0 || words > LONGEST_NAME || block.kind !== 'text' || block.controlSize > 0 || marks & Mark.share)
    return false;
  const opener = block.first.parent as PageElement;
  return (
    names(opener) ||
    inlines.some(names) ||
    box.elements.some(names) ||
    (group.words <= 2 * LONGEST_NAME && group.elements.some(names))
  );
}

export function keepAuthors(location: Location, { boxTwins }: Structure, decisions: Decision[]): void {
  const { lines, boxes, titleLine } = location;
  const kept = keptText(location, decisions);
  const keepFirst = (candidates: Line[]) => {
    const author = candidates.find(
      (line) => !(kept.marksBelowHost(line) & NOISE & ~Mark.footer & ~Mark.contentinfo) && namesAuthor(line),
    );
    if (author) decisions[author.index] = 'keep';
    return author;
  };

  if (titleLine) {
    const text = lines.slice(titleLine.index + 1, titleLine.index + NEAR_TITLE);
    keepFirst(text.filter((line) => line.zone & Mark.byline && !(kept.marksBelowHost(line) & NOISE)));
  }
  for (const box of boxes) {
    if ((boxTwins[box.index] as number) < 2 && !(box.marks & (Mark.post | Mark.comments))) continue;
    if (
      box.end - box.start < 2 ||
      kept.shareOf(box) === 0 ||
      (titleLine && box.start <= titleLine.index && titleLine.index < box.end)
    )
      continue;
    keepFirst(edgesOf(box, lines));
  }
}

/** A post is signed at its top or its bottom. */
function edgesOf({ start, end }: Box, lines: Line[]): Line[] {
  const topEnd = Math.min(end, start + NEAR_POST_EDGE);
  return [...lines.slice(start, topEnd), ...lines.slice(Math.max(topEnd, end - NEAR_POST_EDGE), end)];
}
