// Names the part of the page that a line stands in. That is the model's reason for not keeping it.
import { isLinkList } from '../blocks.ts';
import type { Box } from '../locate/boxes.ts';
import type { Location } from '../locate/index.ts';
import { Mark } from '../locate/landmarks.ts';
import { type Line, linkShare, wordsIn } from '../locate/outline.ts';
import { CONTENTS_TITLE, isFilingNotice } from './phrases.ts';
import type { Placement } from './placement.ts';
import type { Decision, Reason } from './verdict.ts';

/** The first that applies wins, so a menu in a footer is part of the footer. */
const BY_MARK: [marks: number, reason: Reason][] = [
  [Mark.cookie, 'cookie'],
  [Mark.dialog, 'dialog'],
  [Mark.comments, 'comments'],
  [Mark.contentinfo | Mark.footer, 'footer'],
  [Mark.breadcrumb, 'breadcrumb'],
  [Mark.contents, 'contents'],
  [Mark.nav, 'navigation'],
  [Mark.related, 'related'],
  [Mark.advert, 'advert'],
  [Mark.signup, 'signup'],
  [Mark.share, 'share'],
  [Mark.popup, 'dialog'],
  [Mark.menu, 'navigation'],
  [Mark.aside | Mark.sidebar, 'sidebar'],
  [Mark.banner | Mark.header, 'header'],
  [Mark.form, 'controls'],
];
const NAMED = BY_MARK.reduce((all, [marks]) => all | marks, 0);
export const reasonByMarks = (marks: number): Reason | undefined => BY_MARK.find(([some]) => marks & some)?.[1];

/** These say only where a region is; its own words may say what it is. */
const VAGUE = new Set<Reason | undefined>([undefined, 'sidebar', 'dialog', 'controls', 'navigation']);

const BY_OPENING = {
  cookie: /\bcookies\b|cookie (?:polic|sett)|使用 ?cookie/i,
  contents: CONTENTS_TITLE,
  related:
    /^(?:related|recommended|you (?:may|might) also|more (?:from|stories)|read (?:next|more|also)|most (?:read|popular)|popular|trending|mehr zum|相关|推荐|猜你|热门|延伸阅读|[上下]一篇)/i,
  comments: /^(?:\d* ?(?:comments?|kommentare?)\b|leave a (?:reply|comment)|(?:\d+ ?条|网友|发表|全部)?评论)/i,
  share: /^(?:share\b|teilen|分享)/i,
  signup: /newsletter|^(?:subscribe|sign up)|订阅/i,
  breadcrumb: /^(?:you are here|(?:当前|您的)位置)|^[^>›»]{1,24} ?[>›»] ?[^>›»]{1,40} ?[>›»]/i,
} satisfies Partial<Record<Reason, RegExp>>;
const OPENINGS = Object.entries(BY_OPENING) as [Reason, RegExp][];

/** A piece this short, with no name of its own, is a part of the piece beside it. */
const SCRAP_WORDS = 6;

/** Neighbouring lines in one removed part of the page, under the same marks. */
interface Piece {
  lines: Line[];
  marks: number;
  part: Box;
  reason?: Reason;
}

/** By line. A kept line has none. */
export function reasonsOf(location: Location, unkept: Placement[], decisions: Decision[]): (Reason | undefined)[] {
  const pieces = piecesOf(unkept);
  const textStart = location.titleLine?.index ?? decisions.indexOf('keep');
  const textEnd = decisions.lastIndexOf('keep');
  const reasons = new Array<Reason | undefined>(decisions.length);
  for (const piece of pieces) {
    const { index } = piece.lines[0] as Line;
    piece.reason = nameOf(piece, index < textStart ? 'before' : index > textEnd ? 'after' : 'within');
  }
  pieces.forEach((piece, at) => {
    const isScrap = piece.marks === 0 && wordsIn(piece.lines) <= SCRAP_WORDS;
    const isUnnamed = piece.reason === 'outside' || piece.reason === 'links';
    const neighbour =
      isScrap && isUnnamed ? [pieces[at + 1], pieces[at - 1]].find((other) => other?.part === piece.part) : undefined;
    for (const line of piece.lines) reasons[line.index] = (neighbour ?? piece).reason;
  });
  return reasons;
}

function piecesOf(unkept: Placement[]): Piece[] {
  const pieces: Piece[] = [];
  let piece: Piece | undefined;
  for (const placement of unkept) {
    const { line, container, before } = placement;
    const marks = placement.marks & NAMED;
    if (before?.index === line.index - 1) piece = undefined;
    let part = piece && line.index < piece.part.end && piece.part.parent === container ? piece.part : line.box;
    while (part !== container && part.parent !== container) part = part.parent as Box;
    // A heading that stands before a list, rather than around it, still names it.
    const isUnderHeading = piece?.lines.length === 1 && piece.lines[0]?.level && piece.marks === 0 && !line.level;
    const startsSection = line.level > 0 && linkShare(line) < 0.5 && marks === 0;
    if (piece && isUnderHeading) Object.assign(piece, { part, marks });
    else if (!piece || piece.marks !== marks || piece.part !== part || startsSection) {
      piece = { lines: [], marks, part };
      pieces.push(piece);
    }
    piece.lines.push(line);
  }
  return pieces;
}

type Position = 'before' | 'within' | 'after';

function nameOf({ lines, marks }: Piece, position: Position): Reason {
  // Inside the text, a header or footer is the article's or a post's own.
  const isOwn = position === 'within' || ((lines[0] as Line).zone & Mark.article) !== 0;
  const usable = isOwn ? marks & ~(Mark.banner | Mark.header | Mark.contentinfo | Mark.footer) : marks;
  const marked = reasonByMarks(usable);
  if (!VAGUE.has(marked)) return marked as Reason;

  const opening = lines.find(({ words }) => words > 0);
  const text = opening && (marked !== 'navigation' || linkShare(opening) < 0.5) ? opening.block.text.slice(0, 120) : '';
  const worded = text ? OPENINGS.find(([, pattern]) => pattern.test(text))?.[0] : undefined;
  return worded ?? marked ?? nameByShape(lines, position, usable !== marks);
}

const LONGEST_BYLINE = 30;

function nameByShape(lines: Line[], position: Position, isOwnMargin: boolean): Reason {
  if (position === 'after' && lines.slice(-4).some(isFilingNotice)) return 'footer';
  let [size, linkSize, controlSize, links, zone] = [0, 0, 0, 0, -1];
  for (const line of lines) {
    size += line.block.size;
    linkSize += line.block.linkSize;
    controlSize += line.block.controlSize;
    links += line.block.links;
    zone &= line.zone;
  }
  if (controlSize * 2 > size) return 'controls';
  // An article's footer may hold whole sections, which are no byline.
  if (zone & Mark.byline || (isOwnMargin && lines.every(({ words }) => words <= LONGEST_BYLINE))) return 'byline';
  if (isLinkList({ size, linkSize, links })) return position === 'before' ? 'navigation' : 'links';
  return position === 'before' && size < 200 ? 'header' : 'outside';
}
