// What belongs to the main text by where it stands, though labelled corpora often leave it out.
import { LANDMARKS, Mark, NOISE } from '../../locate/landmarks.ts';
import { isControl, type Line, linkShare } from '../../locate/outline.ts';
import { endsSentence } from '../../locate/wording.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { Page, PageElement } from '../../snapshot/nodes.ts';
import { closest, find } from '../../snapshot/query.ts';
import { isFilingNotice } from '../phrases.ts';
import { isInShortGap, isInText, type Placement } from '../placement.ts';
import { atLeastDoubt, keep, type Policy, unkeptWhere, verdictOn } from '../policy.ts';

const SET_ASIDE = NOISE | Mark.aside | Mark.form | Mark.card | Mark.byline;
const isPlain = (line: Line): boolean => linkShare(line) < 0.5;
const isUnmarked = (placement: Placement): boolean =>
  isInText(placement) &&
  !(placement.marks & SET_ASIDE) &&
  placement.line.block.kind === 'text' &&
  !isControl(placement.line);
const isAmidPlain = ({ line, container }: Placement): boolean =>
  line.group === container || linkShare(line.group) < 0.5;
const lastCharacter = ({ block: { text } }: Line): number => text.charCodeAt(text.length - 1);
const endsInColon = (line: Line): boolean => lastCharacter(line) === 58 || lastCharacter(line) === 0xff1a;

/** Code, tables, formulas, an API's routes, quotations, callouts and tab panels in the main text stay whole. */
export const constructs: Policy = (scored) => [
  keep(
    unkeptWhere(scored, (placement) => {
      const { line, container, marks } = placement;
      if (container.zone & Mark.quote) return !(marks & Mark.share) && !isControl(line);
      if (line.block.kind !== 'text') return isAtomInText(placement) && !isPager(line, scored.page);
      return ROUTE.test(line.block.text) ? placement.before && !(marks & NOISE) : isInPanel(placement, scored.page);
    }),
  ),
];

/** Reference pages set it in a button that unfolds its details. */
const ROUTE = /^(?:get|post|put|patch|delete|head|options) ?\//i;

function isAtomInText(placement: Placement): boolean {
  const { line, container, marks, isBesideProse, isEnclosed } = placement;
  // Amid prose, what it is counts for more than its own class names: MathJax calls every formula a menu.
  const named = isBesideProse && isPlain(line) ? marks & (LANDMARKS | line.group.zone) : marks;
  if (named & NOISE) return false;
  // Beside the text rather than in it, a table of links is a menu.
  const isNear = isInText(placement) || isEnclosed || (container.zone & (Mark.main | Mark.article)) !== 0;
  return isBesideProse || (isNear && isPlain(line) && !(marks & (Mark.aside | Mark.form)));
}

const LONGEST_PAGER = 40;
const turnsPage = (link: PageElement): boolean =>
  /^(?:next|prev|n|p)$/i.test(attribute(link, 'rel') ?? attribute(link, 'accesskey') ?? '');

/** Manuals set their links to the previous and next page in a table, and say so in the links. */
const isPager = ({ block, words }: Line, page: Page): boolean =>
  block.links > 0 && words <= LONGEST_PAGER && find(page, block.element, turnsPage) !== undefined;

const DEEPEST_IN_PANEL = 8;
/** A panel's class may say where it stands, though it is part of the text. */
const PLACE_HINTS = Mark.menu | Mark.sidebar | Mark.footer | Mark.popup | Mark.contents | Mark.comments;

function isInPanel(placement: Placement, page: Page): boolean {
  const { line, marks, container, isBesideProse, isEnclosed } = placement;
  if (!isBesideProse && !(isEnclosed && isInText(placement))) return false;
  if (marks & NOISE & ~PLACE_HINTS || isControl(line) || (marks & NOISE && !isPlain(line))) return false;
  const isPanel = (element: PageElement) => element.construct === 'callout' || page.tabLabels.has(element);
  const panel = closest(line.block.element, isPanel, DEEPEST_IN_PANEL);
  return panel !== undefined && panel.index >= (container.elements[0] as PageElement).index;
}

/** A list stays whole, and so does one that stands between paragraphs or that a sentence announces. */
export const lists: Policy = (scored) => [
  keep(
    unkeptWhere(scored, (placement) => {
      const { line, container, marks, keptShare, isBesideProse, isEnclosed, before } = placement;
      if (!isItem(line) || marks & NOISE || (isControl(line) && !isTask(line))) return false;
      if (/^(?:[uod]l|li)$/.test(container.elements.at(-1)?.tag ?? ''))
        return (keptShare > 0.25 || linkShare(container) < 0.3) && (isInText(placement) || isPlain(line));
      if (!isBesideProse || marks & SET_ASIDE) return false;
      const isAnnounced =
        before &&
        !before.level &&
        (before.index === line.group.start - 1 ||
          (before.index === (line.group.parent?.start ?? 0) - 1 && line.group.parent !== container));
      if (isAnnounced && (endsInColon(before) || linkShare(line.group) < 0.5))
        return isEnclosed || linkShare(line.group) < 0.8;
      return isEnclosed && linkShare(line.group) < 0.3;
    }),
  ),
];

const isItem = ({ zone, block: { element } }: Line): boolean =>
  (zone & Mark.item) !== 0 && /^(?:li|dd|dt)$/.test(element.tag === 'p' ? (element.parent?.tag ?? '') : element.tag);

/** A checklist wraps its items in labels. */
const isTask = ({ block }: Line): boolean => closest(block.first.parent, ({ tag }) => tag === 'label', 2) !== undefined;

/** A shorter line beside a picture is as often its credit or a button. */
const SHORTEST_LEGEND = 10;

/** A picture in the main text stays, with its caption. */
export const figures: Policy = (scored) => [
  keep(
    unkeptWhere(scored, (placement) => {
      const { line, container, marks, isBesideProse } = placement;
      if (!isUnmarked(placement)) return false;
      if (line.words === 0)
        return isAmidPlain(placement) && (isInShortGap(placement) || (isBesideProse && line.group === container));
      const isLegend = line.words >= SHORTEST_LEGEND && !line.echoes && marks & (Mark.caption | Mark.figure);
      const isCaption = line.block.element.tag === 'figcaption' || isLegend;
      return isCaption && isInShortGap(placement) && isPlain(line) && !isFilingNotice(line);
    }),
  ),
];

const POSSIBLE = 0.28;

/** Between the paragraphs of the main text, a sentence, an amount or a table's title stays, and no unmarked line is dropped. */
export const gaps: Policy = (scored) => {
  const isPossible = (line: Line) => verdictOn(line, scored).score > POSSIBLE && !(line.zone & Mark.caption);
  const isParagraph = (placement: Placement) => {
    const { line, container, isBesideProse } = placement;
    const leadsOn = endsInColon(line) || (scored.lines[line.index + 1]?.block.kind ?? 'text') !== 'text';
    const isChild = isBesideProse && line.group === container;
    return (
      (isChild || isPossible(line)) &&
      isPlain(line) &&
      (leadsOn || endsSentence(lastCharacter(line))) &&
      isUnmarked(placement)
    );
  };
  // Right under the title, it would be the date.
  const isAmount = ({ line, marks, before }: Placement) =>
    line.wording.digits > 0 &&
    isPossible(line) &&
    !(line.linkWords || line.echoes || marks & NOISE) &&
    before?.level !== 1;
  const isAmidText = (placement: Placement) => {
    const { line, isBesideProse, isEnclosed } = placement;
    if (line.words === 0 || !isUnmarked(placement)) return false;
    if (isInShortGap(placement)) return isBesideProse || isPlain(line);
    return isBesideProse && isAmidPlain(placement) && isPlain(line) && (isEnclosed || !isFilingNotice(line));
  };
  return [
    keep(
      unkeptWhere(
        scored,
        (placement) =>
          placement.line.words > 0 && isInShortGap(placement) && (isParagraph(placement) || isAmount(placement)),
      ),
    ),
    atLeastDoubt(unkeptWhere(scored, isAmidText)),
  ];
};
