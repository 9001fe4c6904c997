// What a publisher sets into an article in the article's own type, so that only its words give it away.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { type Line, linkShare } from '../../locate/outline.ts';
import type { Decision, Reason } from '../verdict.ts';

/** "See also" is left out: in a manual it is part of the entry. */
const PROMOTION =
  /^[^a-zà\u4e00-\u9fff]{0,4}(?:related(?: \w+)?|read (?:also|more|next)|also read|don.t miss|auch (?:lesen|interessant)|(?:lesen sie|lies) auch|(?:à )?lire aussi|lee también|te puede interesar|leggi anche|leia (?:também|mais)|baca juga|(?:zobacz|czytaj) (?:też|także)|(?:延伸|相关|推荐)阅读) ?[:：»]/i;
const CREDIT = /^\(?(?:(?:photo|image|picture) credits?|photos?|fotos?|credit|摄影|图源) ?[:：]/i;
const EDITOR = /^[(（【[]?(?:责任编辑|责编|编辑|校对|审核|关键[字词]|本文链接) ?[:：]/;
export const TERMS =
  /^[(（【[]?(?:版权|免责|特别|郑重)声明[:：】]|未经.{0,12}(?:授权|许可|允许).{0,6}转载|转载请.{0,2}[注附]|仅提供信息(?:存储|发布)|(?:不代表|与)本(?:网?站|网|平台|社区|论坛)的?(?:观点|立场)/;
/** The words on the buttons and counters of a post. */
export const CHINESE_ACTIONS =
  /(?:点?赞|阅读|浏览|评论|回复|收藏)[量数]?|分享|转发|推荐|打赏|关注|举报|不?喜欢|[万次]/g;
const COMMISSION =
  /\b(?:contains?|includes?) (?:some )?affiliate links|^As an Amazon Associate|\b(?:we|I) may (?:earn|receive) an? (?:\w+ )?commission/i;
const NEWSLETTER = /(?:^|[.?!] )(?:sign up|subscribe) (?:for|to) (?:our|the|my) [^.]{0,30}(?:newsletters?|emails)\b/i;

/** What is left of a control, or of a row of buttons, without them. */
const CONTROL_LABEL =
  /^(?:(?:sort|filter) by|share(?: this(?: \w+)?| on)?|read more|like(?: this| ?loading)|gefällt mir(?: ?wird geladen)?|teilen(?: mit)?|(?:\d+[ -])min(?:ute)?s? read)[\s:.…]*$/i;
/** Over a list of links. "Related" alone is left out, like "See also". */
const TEASERS_TITLE =
  /^(?:you (?:may|might) (?:also )?(?:like|enjoy)|related (?:posts|stories|articles)|read (?:also|more|next)|also read|(?:lesen sie|lies) auch|(?:延伸|相关|推荐|往期)(?:阅读|推荐|文章|新闻)|猜你喜欢)[\s:：.…]*$/i;

const LONGEST_PROMOTION = 40;
const NOTICES: { reason: Reason; mostWords: number; pattern: RegExp }[] = [
  { reason: 'byline', mostWords: 8, pattern: CREDIT },
  { reason: 'byline', mostWords: 16, pattern: EDITOR },
  { reason: 'footer', mostWords: 80, pattern: TERMS },
  { reason: 'advert', mostWords: 50, pattern: COMMISSION },
  { reason: 'signup', mostWords: 35, pattern: NEWSLETTER },
];
/** In a list or a quotation the same words are the author's. */
const AUTHORED = Mark.quote | Mark.item;

const LONGEST_ACTIONS = 40;

/** One such word alone may be a label in the text. */
function isRowOfActions({ block: { text }, level }: Line): boolean {
  if (level || text.length < 3 || text.length > LONGEST_ACTIONS) return false;
  const rest = text.replace(CHINESE_ACTIONS, '');
  return text.length - rest.length > 1 && /^[\d\s()（）|·:：.+]*$/.test(rest);
}

const LONGEST_LABEL = 4;

/** A manual may have a section on the button of that name. */
const isControlLabel = ({ block: { text }, level }: Line): boolean =>
  CONTROL_LABEL.test(text) && (!level || text.endsWith(':'));

/** The title and the links under it, or nothing if it heads anything else. */
function teasersUnder(title: Line, lines: Line[]): Line[] {
  if (title.words > LONGEST_LABEL || !TEASERS_TITLE.test(title.block.text)) return [];
  let end = title.index + 1;
  const isTeaser = (line: Line | undefined) => line && !line.level && (line.words === 0 || linkShare(line) > 0.8);
  while (isTeaser(lines[end])) end++;
  const run = lines.slice(title.index, end);
  return run.some(({ linkWords }) => linkWords > 0) ? run : [];
}

function reasonFor(line: Line): Reason | undefined {
  const { words, block } = line;
  if (isRowOfActions(line) || (words <= LONGEST_LABEL && isControlLabel(line))) return 'controls';
  if (linkShare(line) > 0.5 && words <= LONGEST_PROMOTION && PROMOTION.test(block.text)) return 'related';
  return NOTICES.find(({ mostWords, pattern }) => words <= mostWords && pattern.test(block.text))?.reason;
}

/** The kept lines that are links to other stories, a control's label, a credit, reprint terms, a sales disclosure or a newsletter's offer. */
export function findInserts({ lines, titleLine, claims }: Location, decisions: Decision[]): Map<Line, Reason> {
  const inserts = new Map<Line, Reason>();
  if (claims.discussion) return inserts;
  for (const line of lines) {
    if (decisions[line.index] !== 'keep' || line.block.kind !== 'text' || line.zone & AUTHORED) continue;
    if (line === titleLine || inserts.has(line)) continue;
    const reason = reasonFor(line);
    if (reason) inserts.set(line, reason);
    for (const teaser of teasersUnder(line, lines))
      if (decisions[teaser.index] === 'keep') inserts.set(teaser, 'related');
  }
  return inserts;
}
