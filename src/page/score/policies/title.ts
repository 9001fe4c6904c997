import { Mark, NOISE } from '../../locate/landmarks.ts';
import { isRepeated, type Line, linkShare } from '../../locate/outline.ts';
import { marksAuthor } from '../../members.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import { closest } from '../../snapshot/query.ts';
import { keep, type Policy, type Scored, unkeptWhere, verdictOn } from '../policy.ts';

/** The title stays. */
export const title: Policy = ({ titleLine }) => (titleLine ? [keep([titleLine])] : []);

const NEAR_TITLE = 10;
const SHORTEST_STANDFIRST = 10;
const LONGEST_BYLINE = 14;
const DEEPEST_WRAPPER = 5;
const LONGEST_BESIDE = 100;
const BYLINE_LABEL = /^(?:(?:\w+ )?by|authors?|von|autor(?:in)?|作者)[\s:：]*$/i;

/** The byline and the price under the title stay, and so does a summary between the title and the text. */
export const leadIn: Policy = (scored) => {
  const { titleLine } = scored;
  if (!titleLine) return [];
  const isNear = ({ index, words }: Line) =>
    words > 0 && index > titleLine.index && index <= titleLine.index + NEAR_TITLE;
  const near = unkeptWhere(scored, ({ line, marks }) => isNear(line) && !(marks & NOISE));
  const byline = near.find(
    (line) => (line.zone & Mark.byline || line.index === titleLine.index + 1) && namesAuthor(line),
  );
  // "Written by" may stand on a line of its own.
  const name = byline && BYLINE_LABEL.test(byline.block.text) ? near[near.indexOf(byline) + 1] : undefined;
  const found = [near.find((line) => isStandfirst(line, titleLine)), byline, name, near.find(isPrice)];
  return [keep(found.filter((line) => line !== undefined)), keep(summaryUnder(titleLine, scored))];
};

const NEAR_TEXT = 25;
const SURE = 0.75;
const POSSIBLE = 0.25;

/** A summary or a list of key points is set apart from the text that it opens, which costs it much of its score. */
function summaryUnder(title: Line, scored: Scored): Line[] {
  const near = scored.lines.slice(title.index + 1, title.index + NEAR_TEXT);
  const isProse = (line: Line, least: number) =>
    line.words - line.linkWords > SHORTEST_STANDFIRST && !isRepeated(line) && verdictOn(line, scored).score > least;
  const textAt = near.findIndex((line) => isProse(line, SURE));
  return near.filter((line, at) => at < textAt && isProse(line, POSSIBLE));
}

function isStandfirst(line: Line, title: Line): boolean {
  const isProse = line.words >= SHORTEST_STANDFIRST && linkShare(line) < 0.1 && line.wording.digits < 5;
  const isBeside = line.index === title.index + 1 && line.group === title.group;
  return (
    isProse && isBeside && !isRepeated(line) && !(line.zone & ~title.zone & (Mark.byline | Mark.figure | Mark.caption))
  );
}

/** Tests the elements around the line that hold little else. */
function isWrappedIn({ block }: Line, test: (element: PageElement) => boolean): boolean {
  const wrapper = closest(block.first.parent, test, DEEPEST_WRAPPER);
  return wrapper !== undefined && wrapper.size <= block.size + LONGEST_BESIDE;
}

const isAuthor = (element: PageElement): boolean =>
  marksAuthor(element) || attribute(element, element.tag === 'a' ? 'rel' : 'itemprop') === 'author';

const namesAuthor = (line: Line): boolean =>
  line.words <= LONGEST_BYLINE && line.block.size > 1 && line.block.controlSize === 0 && isWrappedIn(line, isAuthor);

const isPrice = (line: Line): boolean =>
  line.prices > 0 && isWrappedIn(line, ({ className }) => /price/i.test(className));
