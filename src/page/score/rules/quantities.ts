// A recipe's ingredients, or a project's materials, often stand in a column beside its steps.
import type { Box } from '../../locate/boxes.ts';
import { Mark } from '../../locate/landmarks.ts';
import { type Line, linkShare } from '../../locate/outline.ts';
import { NOISE, type Outsider } from './kept.ts';

const FEWEST_AMOUNTS = 3;
const MOST_WORDS = 30;
/** A number and a kitchen's or a workshop's unit, first in English and last in Chinese. */
const AMOUNT =
  /^[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞ ,./–-]{0,8}(?:[km]?g|[mc]?l|oz|lbs?|cups?|tb?sp|(?:tea|table)spoons?|ounces?|pounds?|grams?|[et]l|[mc]m)\b|\d ?(?:克|毫升|[大小汤茶]?[勺匙]|g|ml)$/i;
const ELSEWHERE = NOISE & ~Mark.sidebar;

/** The lists of amounts within the page's main part that were passed over, each with the heading before it. */
export function findQuantities(outsiders: Outsider[], lines: Line[]): Line[] {
  const counts = new Map<Box, number>();
  for (const { line, host, marks } of outsiders) {
    const isBeside = line.zone & Mark.item && host.zone & (Mark.main | Mark.article) && !(marks & ELSEWHERE);
    if (isBeside && !line.echoes && line.words <= MOST_WORDS && linkShare(line) < 0.8 && AMOUNT.test(line.block.text))
      counts.set(line.group, (counts.get(line.group) ?? 0) + 1);
  }
  return [...counts].flatMap(([{ start, end, words }, count]) => {
    if (count < Math.max(FEWEST_AMOUNTS, (end - start) / 3) || words > MOST_WORDS * (end - start)) return [];
    return lines.slice(lines[start - 1]?.level ? start - 1 : start, end);
  });
}
