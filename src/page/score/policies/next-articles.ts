import { holds, type Line } from '../../locate/outline.ts';
import { dateIn } from '../../thread/words.ts';
import { atMostDoubt, type Policy } from '../policy.ts';

const DATE_REACH = 8;
const LONGEST_DATELINE = 20;

/**
 * A further article that scrolling has loaded, under a dated title of the same make, is doubted. A landing page repeats
 * its `h1` too, but dates none of them, and a blog's front page does not call itself by its first post's title.
 */
export const nextArticles: Policy = ({ lines, titleLine, leadLine, claims }) => {
  if (titleLine?.level !== 1 || !leadLine || !claims.title.includes(titleLine.block.text)) return [];
  const { className } = titleLine.block.element;
  const titles = lines
    .slice(leadLine.index)
    .filter(
      ({ level, block, echoes, part }) => level === 1 && block.element.className === className && !echoes && !part,
    );
  const isDated = ({ index }: Line) =>
    lines
      .slice(index + 1, index + DATE_REACH)
      .some(({ words, block }) => words <= LONGEST_DATELINE && dateIn(block.text));
  if (!className || titles.length === 0 || !isDated(titleLine)) return [];
  let end = 0;
  return titles.filter(isDated).flatMap(({ index, box }) => {
    if (index < end) return [];
    while (box.parent && !holds(box.parent, titleLine)) box = box.parent;
    end = box.end;
    return atMostDoubt(lines.slice(index, end), 'related');
  });
};
