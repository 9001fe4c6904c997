// What is never main text, whatever the model says.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { isRepeated, type Line, linkShare } from '../../locate/outline.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import { isTimed } from '../thread/posts.ts';
import type { Reason } from '../verdict.ts';
import { namesAuthor } from './authors.ts';
import { NOISE, type Outsider } from './kept.ts';

const LONGEST_LABEL = 48;
const LONGEST_TRAIL = 40;
const DEEPEST_IN_SIGNATURE = 3;
const ADVERT_LABEL =
  /^[\s\-–—(]*(?:ads?|advert(?:isement|ising)?s?|sponsored(?: content| links?)?|anzeige|werbung|publicit[eé]|publicidade?|[广廣広]告|推广|(?:advertisement\W+)?(?:(?:story|article) continues|continue reading) below.{0,14})[\s\-–—):]*$/i;
/** As a heading, or as the first word of a link, these name a subject. */
const SUBJECT = /^(?:ads|advertising|werbung|推广)$/i;
const ADVERT_OPENING = /^(?:(?:ad|sponsored|anzeige|广告) ?[:：|]|advertisement ?[-:|(])/i;
const STRESS = /^(?:em|mark|strong|b|font)$/;
const UNFOLDING =
  /^(?:(?:click|tap) to (?:expand|shrink|enlarge|zoom)|点击(?:展开|放大|查看大图)|(?:展开|显示|阅读)全[部文])[ .…]*$/i;
const CHINESE_PROMPT =
  /(?:点击|长按|扫码|扫描).{0,12}(?:关注|下载|订阅)|点个?.?[在赞]看|点赞.{0,3}[在转收]|登录 ?后?才可以(?:下载或查看|回帖)/;
const INVITATION = '马上注册';
const CHINESE_TRAIL = /^[您你]?(?:现在|当前|所在)?的?位置 ?[:：]/;
const SIGNATURE = /(?:^|[\s_-])sign(?:ature)?(?:\s|$)/i;

export type KnownNoise = (line: Line) => Reason | undefined;

/** Several rules ask about the same line, and none asks about most dropped ones. */
export function knownNoiseIn(location: Location): KnownNoise {
  const answers = new Array<Reason | undefined | null>(location.lines.length).fill(null);
  return (line) => {
    if (answers[line.index] === null) answers[line.index] = nameNoise(line, location);
    return answers[line.index] as Reason | undefined;
  };
}

/** A dialog that holds the title or the densest text is what the reader came for, as when a feed opens a post over itself. */
function nameNoise(line: Line, { core, titleLine, claims }: Location): Reason | undefined {
  const { block, zone } = line;
  const around = zone & ~core.zone & ~(titleLine?.zone ?? 0);
  if (around & Mark.dialog) return zone & Mark.cookie ? 'cookie' : 'dialog';
  if (block.kind !== 'text') return undefined;
  if (isAdvert(line)) return 'advert';
  if (line.level) return block.text.startsWith(INVITATION) ? 'signup' : undefined;
  if (around & Mark.breadcrumb && line.box.words < LONGEST_TRAIL && block.links > 0) return 'breadcrumb';
  if ((zone & Mark.post || claims.discussion) && isSignature(line) && !namesAuthor(line) && !isTimed(line))
    return 'byline';
  if (block.controlSize === block.size && block.element.children.length > 1 && isButtonRow(block.element))
    return 'controls';
  if (line.words < 5 && UNFOLDING.test(block.text)) return 'controls';
  if (block.size > LONGEST_LABEL || block.size < 2 || zone & Mark.item) return undefined;
  if (block.text.charCodeAt(1) < 0x2000) return undefined;
  return CHINESE_PROMPT.test(block.text) ? 'signup' : CHINESE_TRAIL.test(block.text) ? 'breadcrumb' : undefined;
}

const isAdvertLabel = (text: string): boolean => text.length <= LONGEST_LABEL && ADVERT_LABEL.test(text);

function isAdvert(line: Line): boolean {
  const { block, zone, level, words } = line;
  if ((zone & Mark.advert || isRepeated(line)) && ADVERT_OPENING.test(block.text)) return true;
  // A policy may have one section on advertising.
  if (zone & (Mark.item | Mark.cell) || (level && (!isRepeated(line) || SUBJECT.test(block.text)))) return false;
  if (words < 8 && isAdvertLabel(block.text)) return true;
  // A paid link opens with its label, in an element of its own; a search result marks the word that was sought.
  const opening = block.linkSize === block.size ? (block.first.text ?? '').trim() : '';
  return isAdvertLabel(opening) && !SUBJECT.test(opening) && !STRESS.test(block.first.parent?.tag ?? '');
}

/** One button may be an accordion's question; several in a row are actions. */
const isButtonRow = ({ children }: PageElement): boolean => children.filter(({ tag }) => tag === 'button').length > 1;

/** A forum repeats a member's motto under each of their posts. In a reference manual the same class names a function. */
function isSignature({ box, zone }: Line): boolean {
  const isNamed = ({ className, tag }: PageElement) =>
    className.includes('ign') && (tag === 'div' || tag === 'aside') && SIGNATURE.test(className);
  let outer: Box | null = zone & Mark.figure ? null : box;
  for (let level = 0; outer && level < DEEPEST_IN_SIGNATURE; outer = outer.parent, level++) {
    if (outer.elements.some(isNamed)) return true;
  }
  return false;
}

const BARE_LINK_WORDS = 4;
const NEVER_DOUBTED = NOISE & ~(Mark.comments | Mark.sidebar);

/** Doubt is for what may be text. Menus, footers and the like cost tokens, and a miss there loses little. */
export function isChrome({ line, marks }: Outsider): boolean {
  const isSiteHeader = marks & Mark.banner && !(line.zone & (Mark.main | Mark.article));
  const isBareLink = !line.level && line.words < BARE_LINK_WORDS && linkShare(line) > 0.8;
  return Boolean(marks & NEVER_DOUBTED || isSiteHeader || isBareLink || isControl(line) || isFilingNotice(line));
}

export const isControl = ({ block, level }: Line): boolean => !level && block.controlSize * 2 > block.size;

const FILING = /©|\(c\) ?\d{4}|copyright \d{4}|all rights reserved|版权所有|ICP[备证]|公网安备/i;

export const isFilingNotice = ({ block }: Line): boolean =>
  block.kind === 'text' && block.size < 240 && FILING.test(block.text);
