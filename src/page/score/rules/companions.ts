// What belongs to the main text by where it stands, though labelled corpora often leave it out.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { LANDMARKS, Mark } from '../../locate/landmarks.ts';
import { holds, type Line, linkShare } from '../../locate/outline.ts';
import { endsSentence } from '../../locate/wording.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { Page, PageElement } from '../../snapshot/nodes.ts';
import { closest, find } from '../../snapshot/query.ts';
import type { Decision } from '../verdict.ts';
import { NOISE, type Outsider } from './kept.ts';
import { isControl, isFilingNotice } from './noise.ts';

const MOSTLY = 0.6;
/** Kept lines further apart than this are not one stretch of text. */
const WIDEST_GAP = 12;
const DEEPEST_PANEL = 6;

/** The decision that the line's place earns it, if any. */
export function judgeByCompany(outsider: Outsider, page: Page, { lines, titleLine }: Location): Decision | undefined {
  const { line, host, marks, before, after, hostShare } = outsider;
  if (host.zone & Mark.quote && !(marks & (Mark.share | Mark.dialog)) && !isControl(line)) return 'keep';
  if (marks & NOISE && marks & NOISE & ~excusedMarks(outsider, page)) return undefined;
  // The title is kept wherever it stands, so it says nothing for the menu around it.
  if (host.zone & (Mark.nav | Mark.breadcrumb) && titleLine && holds(host, titleLine) && host.prose <= titleLine.prose)
    return undefined;
  const isEnclosed = before !== undefined && after !== undefined && holds(host, before) && holds(host, after);
  // What stands directly in the body may as well be the site's header or footer.
  const isInFlow = outsider.isInFlow && (host.parent !== null || isEnclosed);
  const isInText = isInFlow || (host.parent !== null && hostShare > MOSTLY);
  if (line.block.kind !== 'text') {
    return belongsAsAtom(outsider, isInFlow, isInText || isEnclosed) && !isPager(line, page) ? 'keep' : undefined;
  }
  if (isControl(line) && !isTask(line)) return undefined;
  if (isInKeptList(outsider)) return isInText || linkShare(line) < 0.5 ? 'keep' : undefined;
  if (!isInText) return undefined;
  if ((isInFlow || isEnclosed) && isInPanel(outsider, page)) return linkShare(line) < 0.8 ? 'keep' : 'doubt';
  if (marks & (Mark.aside | Mark.form | Mark.card | Mark.byline)) return undefined;

  const { group } = line;
  const isClose = isEnclosed && after.index - before.index <= WIDEST_GAP;
  const isChild = isInFlow && group === host;
  const isPlain = linkShare(line) < 0.5;
  const isAmidPlain = group === host || linkShare(group) < 0.5;
  if (line.words === 0) return (isClose || isChild) && isAmidPlain ? 'keep' : undefined;
  if (isInFlow && isEnclosed && isItem(line) && linkShare(group) < 0.3) return 'keep';
  if (isInFlow && isInIntroducedList(outsider, lines)) {
    return isEnclosed || linkShare(group) < 0.8 ? 'keep' : 'doubt';
  }
  if (isClose && isPlain && (isCaption(outsider) || (isChild && (isSentence(line) || introducesAtom(line, lines)))))
    return 'keep';
  if (isClose && (isInFlow || isPlain)) return 'doubt';
  return isInFlow && isAmidPlain && isPlain && (isEnclosed || !isFilingNotice(line)) ? 'doubt' : undefined;
}

const PLACE_HINTS = Mark.menu | Mark.sidebar | Mark.footer | Mark.popup | Mark.contents | Mark.comments;

/** Amid the text, what a construct is counts for more than its class names: MathJax calls every formula a menu. */
function excusedMarks(outsider: Outsider, page: Page): number {
  const { line, marks, isInFlow } = outsider;
  if (!isInFlow || linkShare(line) >= 0.5) return 0;
  if (line.block.kind !== 'text') return marks & ~LANDMARKS & ~line.group.zone;
  return isInPanel(outsider, page) ? PLACE_HINTS : 0;
}

/** Code, a table or a formula. Beside the text rather than in it, a table of links is a menu. */
function belongsAsAtom({ line, host, marks }: Outsider, isInFlow: boolean, isNearText: boolean): boolean {
  const isData = linkShare(line) < 0.5 && !(marks & (Mark.aside | Mark.form));
  return isInFlow || (isData && (isNearText || (host.zone & (Mark.main | Mark.article)) !== 0));
}

const LONGEST_PAGER = 40;

/** Manuals set their links to the previous and next page in a table, and say so in the links. */
function isPager({ block, words }: Line, page: Page): boolean {
  const turnsPage = (link: PageElement) =>
    /^(?:next|prev|n|p)$/i.test(attribute(link, 'rel') ?? attribute(link, 'accesskey') ?? '');
  return (
    block.kind === 'table' &&
    block.links > 1 &&
    words <= LONGEST_PAGER &&
    find(page, block.element, turnsPage) !== undefined
  );
}

/** A callout or a tab panel is kept whole. */
function isInPanel({ line, host }: Outsider, page: Page): boolean {
  const isPanel = (element: PageElement) => element.construct === 'callout' || page.tabLabels.has(element);
  let box: Box | null = line.box;
  for (let level = 0; box && box.depth >= host.depth && level < DEEPEST_PANEL; box = box.parent, level++) {
    if (box.elements.some(isPanel)) return true;
  }
  return false;
}

const lastCharacter = ({ block: { text } }: Line): number => text.charCodeAt(text.length - 1);
const endsInColon = (line: Line): boolean => lastCharacter(line) === 58 || lastCharacter(line) === 0xff1a;
export const isSentence = (line: Line): boolean => endsSentence(lastCharacter(line)) || endsInColon(line);

/** A table's title or a listing's file name. */
const introducesAtom = ({ index }: Line, lines: Line[]): boolean => (lines[index + 1]?.block.kind ?? 'text') !== 'text';

const DEEPEST_IN_CAPTION = 3;
/** A shorter line beside a picture is as often its credit or a button. */
const SHORTEST_LEGEND = 10;

function isCaption({ line, marks }: Outsider): boolean {
  const { block, words, echoes } = line;
  if (isFilingNotice(line)) return false;
  if (block.element.tag === 'figcaption') return true;
  if (words < SHORTEST_LEGEND || echoes) return false;
  const isInCaption = closest(block.element, ({ tag }) => tag === 'figcaption', DEEPEST_IN_CAPTION) !== undefined;
  return isInCaption || (marks & Mark.caption) !== 0;
}

const isItem = ({ block: { element } }: Line): boolean =>
  /^(?:li|dd|dt)$/.test(element.tag === 'p' ? (element.parent?.tag ?? '') : element.tag);

/** A checklist wraps its items in labels. */
const isTask = (line: Line): boolean =>
  isItem(line) && closest(line.block.first.parent, ({ tag }) => tag === 'label', 2) !== undefined;

/** A list stays whole. */
function isInKeptList({ line, host, hostShare }: Outsider): boolean {
  const tag = host.elements[host.elements.length - 1]?.tag ?? '';
  return (
    (line.zone & Mark.item) !== 0 &&
    (hostShare > 0.25 || linkShare(host) < 0.3) &&
    /^(?:[uod]l|li)$/.test(tag) &&
    isItem(line)
  );
}

/** The list comes right after a kept sentence, which announces it or is followed by more than links. */
function isInIntroducedList({ line, host, marks, before }: Outsider, lines: Line[]): boolean {
  if (!(marks & Mark.item) || !before || before.level) return false;
  let list = line.group;
  for (let level = 0; level < DEEPEST_PANEL && list !== host && list.parent !== host; level++)
    list = list.parent as Box;
  return lines[list.start - 1] === before && (endsInColon(before) || (linkShare(list) < 0.5 && isItem(line)));
}

const LIKELY_IN_TEXT = 0.28;

/** Amid the main text, an item or a sentence needs less of the model than it does elsewhere. */
export const isLikelyInText = (line: Line, score: number): boolean =>
  score > LIKELY_IN_TEXT && linkShare(line) < 0.5 && (isItem(line) || isSentence(line)) && !(line.zone & Mark.caption);

const LIKELY_FIGURE = 0.25;

/** A price, a time or an amount between kept lines costs little, and is what a reader asks about. */
export const isLikelyFigure = ({ line, before, after, marks }: Outsider, score: number): boolean =>
  score > LIKELY_FIGURE &&
  line.wording.digits > 0 &&
  line.linkWords === 0 &&
  !line.echoes &&
  !(marks & NOISE) &&
  before !== undefined &&
  after !== undefined &&
  before.level !== 1 &&
  after.index - before.index <= WIDEST_GAP;
