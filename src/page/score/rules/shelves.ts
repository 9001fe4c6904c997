// A shop's category page is its shelf of goods, though the only prose there is a text for search engines below it.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { BoxShape, Structure } from '../features/structure.ts';
import type { Decision } from '../verdict.ts';
import { NOISE } from './kept.ts';
import { isControl } from './noise.ts';

const FEWEST_GOODS = 8;
/** After more prose than this, goods are an offer beside the text. */
const LONGEST_INTRODUCTION = 100;
/** A grid is often named after its pagination, or after the sidebar of filters that it stands beside. */
const SET_ASIDE = (NOISE | Mark.aside | Mark.banner) & ~(Mark.menu | Mark.sidebar);
/** A category declares its goods as products too, but a product's page recommends fewer. */
const FEWEST_BESIDE_PRODUCT = 16;

/** The names, prices and the like in a grid of goods that opens the page, where most of the goods were passed over. */
export function findLostShelf({ lines, boxes, claims }: Location, structure: Structure, decisions: Decision[]): Line[] {
  if (claims.article || claims.discussion || (claims.product && claims.shop === 2)) return [];
  const fewest = claims.product ? FEWEST_BESIDE_PRODUCT : FEWEST_GOODS;
  let end = 0;
  for (let prose = 0; end < lines.length && prose <= LONGEST_INTRODUCTION; end++) {
    if (decisions[end] === 'keep') prose += (lines[end] as Line).prose;
  }
  const linesIn = ({ start, end }: Box) => lines.slice(start, end);
  const isGood = (box: Box) => {
    const { record, twins } = structure.boxes[box.index] as BoxShape;
    const isCard = record === box.index && twins >= fewest && box.linkWords + box.images > 0 && !(box.zone & SET_ASIDE);
    return isCard && linesIn(box).some(({ wording }) => wording.hasCurrency);
  };
  const first = boxes.find((box) => box.start < end && isGood(box));
  const goods = first ? boxes.filter((box) => box.parent === first.parent && isGood(box)) : [];
  const shelf = goods.flatMap(linesIn).filter((line) => line.words > 0 && !isControl(line));
  const isKept = ({ index }: Line) => decisions[index] === 'keep';
  const isLost = goods.length >= fewest && 2 * goods.filter((box) => linesIn(box).some(isKept)).length < goods.length;
  // What stands on most cards, as a badge does, tells none of them apart.
  const isCommon = ({ original, wording }: Line) =>
    !wording.hasCurrency && 2 * (lines[original] as Line).copies > goods.length;
  return isLost ? shelf.filter((line) => !isCommon(line) && !isKept(line)) : [];
}
