// What a site puts after a finished article, in the hope that the reader stays: teasers, or the whole next article.
import type { Location } from '../../locate/index.ts';
import { holds, type Line } from '../../locate/outline.ts';
import { isDated } from '../thread/posts.ts';
import type { Decision } from '../verdict.ts';

const SURE_LEAD = 0.85;
const SURE_TEXT = 0.75;
/** A listing's introduction is shorter than this. */
const SHORTEST_ARTICLE = 100;
/** So many lines with links in a row end an article. */
const CLOSING_LINKS = 9;
const UNLIKELY = 0.5;
/** For a paragraph with a link in it, as a teaser has. */
const UNLIKELY_TEASER = 0.6;

/** Under a short article the teasers outweigh it, and lower the page's threshold to their own scores. */
export function doubtTeasers({ lines, leadLine, claims }: Location, scores: Float32Array, decisions: Decision[]): void {
  if (claims.product || claims.shop || claims.discussion) return;
  if (!leadLine || (scores[leadLine.index] as number) <= SURE_LEAD) return;
  let end = 0;
  let length = 0;
  for (let index = 0; index < lines.length; index++) {
    const { words } = lines[index] as Line;
    if ((scores[index] as number) <= SURE_TEXT || words <= 3) continue;
    end = index + 1;
    length += words;
  }
  if (length < SHORTEST_ARTICLE) return;
  for (let index = end, links = 0; index < lines.length; index++) {
    const { linkWords, prose } = lines[index] as Line;
    const least = linkWords > 0 && prose > 0 ? UNLIKELY_TEASER : UNLIKELY;
    if (decisions[index] !== 'keep') links += linkWords > 0 ? 1 : 0;
    else if (links < CLOSING_LINKS) links = 0;
    else if ((scores[index] as number) < least) decisions[index] = 'doubt';
  }
}

const DATE_REACH = 8;
const SHORTEST_STORY = 30;

/**
 * A page that scrolls without end loads another article under a title of the same make. A landing page repeats its `h1` too,
 * but dates none of them, and a blog's front page does not call itself by its first post's title.
 */
export function doubtNextArticles({ lines, titleLine, claims }: Location, decisions: Decision[]): void {
  if (titleLine?.level !== 1 || claims.discussion || !claims.title.includes(titleLine.block.text)) return;
  const { className } = titleLine.block.element;
  const isDatedTitle = ({ index, level, block, copies, echoes }: Line) =>
    level === 1 &&
    block.element.className === className &&
    (index === titleLine.index || (copies === 1 && !echoes)) &&
    lines.slice(index + 1, index + DATE_REACH).some(isDated);
  if (!className || !isDatedTitle(titleLine)) return;
  let told = 0;
  for (let index = titleLine.index + 1; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (told > SHORTEST_STORY && isDatedTitle(line)) {
      let { box } = line;
      while (box.parent && !holds(box.parent, titleLine)) box = box.parent;
      for (let at = index; at < box.end; at++) if (decisions[at] === 'keep') decisions[at] = 'doubt';
      index = box.end - 1;
    } else if (decisions[index] === 'keep') told += line.prose;
  }
}
