import type { Box } from '../../locate/boxes.ts';
import { Mark, NOISE } from '../../locate/landmarks.ts';
import { isControl, type Line } from '../../locate/outline.ts';
import type { BoxShape, LineShape } from '../features/structure.ts';
import { addTo } from '../features/survey.ts';
import { atLeastDoubt, isKept, keep, type Policy, verdictOn } from '../policy.ts';

/** In a grid of cards, a line that most of them keep is kept in all, unless the model rules it out. */
export const cards: Policy = (scored) => {
  const { lines, structure } = scored;
  const templateOf = ({ index }: Line) => (structure.lines[index] as LineShape).template;
  const inCards = lines.filter(
    ({ group, words, thread }) => words > 0 && !thread && structure.boxes[group.index]?.record,
  );
  const lead = new Int32Array(structure.boxes.length);
  for (const line of inCards) addTo(lead, templateOf(line), isKept(line, scored) ? 1 : -1);
  return [
    keep(
      inCards.filter(
        (line) =>
          (lead[templateOf(line)] as number) >= 0 && verdictOn(line, scored).decision === 'doubt' && !isControl(line),
      ),
    ),
  ];
};

const FEWEST_GOODS = 8;
/** A category declares its goods as products too, but a product's page recommends fewer. */
const FEWEST_BESIDE_PRODUCT = 16;
/** After more prose than this, goods are an offer beside the text. */
const LONGEST_INTRODUCTION = 100;
/** A grid is often named after its pagination, or after the filters that it stands beside. */
const SET_ASIDE = (NOISE | Mark.aside | Mark.banner) & ~(Mark.menu | Mark.sidebar);

/** The priced goods that open a shop's category are not dropped, though the page's only prose lies below them. */
export const goods: Policy = (scored) => {
  const { lines, boxes, claims, structure } = scored;
  const fewest = claims.product ? FEWEST_BESIDE_PRODUCT : FEWEST_GOODS;
  if (claims.article || claims.discussion || (claims.product && claims.shop === 2)) return [];
  const linesIn = ({ start, end }: Box) => lines.slice(start, end);
  const isPriced = ({ wording }: Line) => wording.hasCurrency;
  const cards = boxes.filter((box) => {
    const { record, twins } = structure.boxes[box.index] as BoxShape;
    return record === box.index && twins >= fewest && !(box.zone & SET_ASIDE) && linesIn(box).some(isPriced);
  });
  const grid = cards.filter(({ parent }) => parent === cards[0]?.parent);
  if (grid.length < fewest) return [];
  const introduction = lines.slice(0, grid[0]?.start).filter((line) => isKept(line, scored));
  if (introduction.reduce((sum, { prose }) => sum + prose, 0) > LONGEST_INTRODUCTION) return [];
  // What stands on most cards, as a badge does, tells none of them apart.
  const isTelling = (line: Line) => isPriced(line) || 2 * (lines[line.original] as Line).copies <= grid.length;
  return [atLeastDoubt(grid.flatMap(linesIn).filter((line) => line.words > 0 && !isControl(line) && isTelling(line)))];
};
