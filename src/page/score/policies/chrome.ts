import { Mark, NOISE } from '../../locate/landmarks.ts';
import { isControl, type Line, linkShare } from '../../locate/outline.ts';
import { isFilingNotice } from '../phrases.ts';
import { drop, marksOfText, type Policy, verdictOn } from '../policy.ts';
import { reasonByMarks } from '../reasons.ts';
import type { Reason } from '../verdict.ts';

const LONGEST_TRAIL = 40;

/** One button may be an accordion's question; several in a row are actions. */
const isButtonRow = ({ block: { size, controlSize, element }, level }: Line): boolean =>
  !level && controlSize === size && element.children.filter(({ tag }) => tag === 'button').length > 1;

const SITE = Mark.nav | Mark.banner | Mark.contentinfo;
const LIKELY = 0.5;
const MARGINS = SITE | Mark.aside | Mark.sidebar | Mark.header | Mark.footer;
const SHORTEST_TEXT = 15;

/** Breadcrumbs and rows of buttons go. So do the site's header, menus and footer, and all the margins of a nearly empty page. */
export const siteChrome: Policy = (scored) => {
  const { lines, titleLine } = scored;
  const own = marksOfText(scored);
  const isIn = (marks: number, { zone }: Line) => zone & ~own & marks && !(zone & (Mark.main | Mark.article));
  // The model then takes the site's own prose for the text, since there is no other.
  const isEmpty =
    titleLine && lines.reduce((sum, line) => sum + (isIn(MARGINS, line) ? 0 : line.prose), 0) < SHORTEST_TEXT;
  return lines.flatMap((line) => {
    const { zone, box, block, level } = line;
    if (zone & ~own & Mark.breadcrumb && !level && box.words < LONGEST_TRAIL && block.links > 0)
      return drop([line], 'breadcrumb');
    if (block.kind === 'text' && isButtonRow(line)) return drop([line], 'controls');
    const { decision, score } = verdictOn(line, scored);
    const isSites = isEmpty ? isIn(MARGINS, line) : score < LIKELY && isIn(SITE, line);
    return isSites && decision !== 'drop' ? drop([line], reasonByMarks(zone) ?? 'outside') : [];
  });
};

/** Above this score a doubt stands, whatever the line's surroundings are called. It falls with the page's confidence. */
const FIRM_DOUBT = 0.25;
const MAY_BE_TEXT = new Set<Reason | undefined>(['outside', 'links', 'byline', 'comments']);
const BARE_LINK_WORDS = 4;

/** Doubt is for what may be text. Menus, footers, buttons and the like are not written on a faint one. */
export const faintDoubts: Policy = (scored) =>
  scored.unkept.flatMap(({ line, marks }) => {
    const { decision, score, reason = 'outside' } = verdictOn(line, scored);
    if (decision !== 'doubt') return [];
    // A link's address costs more tokens than its words.
    const firm = FIRM_DOUBT * scored.confidence ** 3 * (1 + 2 * linkShare(line));
    const isFaint = score <= firm || reason === 'cookie' || isFilingNotice(line);
    const isBareLink = !line.level && line.words < BARE_LINK_WORDS && linkShare(line) > 0.8;
    const isChrome =
      !MAY_BE_TEXT.has(reason) ||
      marks & NOISE & ~Mark.comments ||
      isBareLink ||
      isControl(line) ||
      isFilingNotice(line);
    return isFaint && isChrome ? drop([line], reason) : [];
  });
