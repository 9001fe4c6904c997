// What is never main text, whatever the model says.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { type Line, linkShare } from '../../locate/outline.ts';
import type { Decision } from '../verdict.ts';
import { keptText, NOISE } from './kept.ts';

const ADVERT_LABEL =
  /^[\s\-–—(]*(?:ads?|advert(?:isement|ising)?s?|sponsored(?: content| links?)?|anzeige|werbung|publicit[eé]|publicidade?|广告|廣告|広告|推广|(?:advertisement\W+)?(?:(?:story|article) continues|continue reading) below(?: advertisement| this ad)?|scroll to continue(?: with content)?)[\s\-–—):]*$/i;

export const isAdvertLabel = ({ block, level, zone }: Line): boolean =>
  block.size > 1 &&
  block.size < 48 &&
  block.kind === 'text' &&
  !level &&
  !(zone & (Mark.item | Mark.cell)) &&
  ADVERT_LABEL.test(block.text);

/** A dialog that holds the densest text is what the reader came for, as when a feed opens a post over itself. */
export function dropDialogsAndAdvertLabels({ lines, core }: Location, decisions: Decision[]): void {
  const dialog = Mark.dialog & ~core.zone;
  for (const line of lines) {
    if (decisions[line.index] !== 'drop' && (line.zone & dialog || isAdvertLabel(line))) decisions[line.index] = 'drop';
  }
}

const BARE_LINK_WORDS = 4;
const NEVER_DOUBTED = NOISE & ~(Mark.comments | Mark.sidebar);

/** Doubt is for what may be text. Menus, footers and the like cost tokens, and a miss there loses little. */
export function dropDoubtfulChrome(location: Location, decisions: Decision[]): void {
  const kept = keptText(location, decisions);
  for (const line of location.lines) {
    if (decisions[line.index] !== 'doubt') continue;
    const marks = kept.marksBelowHost(line);
    const isSiteHeader = marks & Mark.banner && !(line.zone & (Mark.main | Mark.article));
    const isBare = !line.level && linkShare(line) > 0.8 && line.words < BARE_LINK_WORDS;
    if (marks & NEVER_DOUBTED || isSiteHeader || isBare || isControl(line) || isFilingNotice(line))
      decisions[line.index] = 'drop';
  }
}

export const isControl = ({ block, level }: Line): boolean => !level && block.controlSize * 2 > block.size;

const FILING = /©|\(c\) ?\d{4}|copyright \d{4}|all rights reserved|版权所有|ICP[备证]|公网安备/i;

export const isFilingNotice = ({ block }: Line): boolean =>
  block.kind === 'text' && block.size < 240 && FILING.test(block.text);
