import { Mark } from '../../locate/landmarks.ts';
import { isRepeated, type Line, linkShare } from '../../locate/outline.ts';
import { Part } from '../../thread/post.ts';
import { atMostDoubt, drop, type Policy } from '../policy.ts';
import type { Reason } from '../verdict.ts';

interface Notice {
  reason: Reason;
  /** Its words leave no doubt. */
  isCertain?: true;
  mostWords: number;
  pattern: RegExp;
  when?(line: Line): unknown;
}

/** In a list, a quotation or a post, the same words are the author's. */
const isUnquoted = ({ zone, part }: Line): boolean => !(zone & (Mark.quote | Mark.item)) && part !== Part.body;
/** A manual may have a section on the button of that name. */
const isLabel = (line: Line): boolean => isUnquoted(line) && (!line.level || line.block.text.endsWith(':'));

// biome-ignore format: a table
const NOTICES: Notice[] = [
  { reason: 'advert', isCertain: true, mostWords: 7, when: (line) => !(line.zone & (Mark.item | Mark.cell)) && (!line.level || (isRepeated(line) && !/^(?:ads|advertising|werbung|推广)$/i.test(line.block.text))),
    pattern: /^[\s\-–—(]*(?:ads?|advert(?:isement|ising)?s?|sponsored(?: content| links?)?|anzeige|werbung|publicit[eé]|publicidade?|[广廣広]告|推广|(?:advertisement\W+)?(?:(?:story|article) continues|continue reading) below.{0,14})[\s\-–—):]*$/i },
  { reason: 'advert', isCertain: true, mostWords: 40, when: (line) => line.zone & Mark.advert || isRepeated(line),
    pattern: /^(?:(?:ad|sponsored|anzeige|广告) ?[:：|]|advertisement ?[-:|(])/i },
  // A paid link opens with its label, in an element of its own. A search result stresses the word that was sought.
  { reason: 'advert', isCertain: true, mostWords: 40, when: ({ block }) => block.linkSize === block.size && !/^(?:em|mark|strong|b|font)$/.test(block.first.parent?.tag ?? '') && /^(?:ad|sponsored|anzeige|广告)$/i.test(block.first.text?.trim() ?? ''),
    pattern: /^(?:ad|sponsored|anzeige|广告)/i },
  { reason: 'controls', isCertain: true, mostWords: 4, when: ({ level }) => !level,
    pattern: /^(?:(?:click|tap) to (?:expand|shrink|enlarge|zoom)|点击(?:展开|放大|查看大图)|(?:展开|显示|阅读)全[部文])[ .…]*$/i },
  { reason: 'signup', isCertain: true, mostWords: 24, when: ({ zone }) => !(zone & Mark.item),
    pattern: /^马上注册|(?:点击|长按|扫码|扫描).{0,12}(?:关注|下载|订阅)|点个?.?[在赞]看|点赞.{0,3}[在转收]|登录 ?后?才可以(?:下载或查看|回帖)/ },
  { reason: 'breadcrumb', isCertain: true, mostWords: 24, pattern: /^[您你]?(?:现在|当前|所在)?的?位置 ?[:：]/ },
  { reason: 'controls', mostWords: 4, when: isLabel,
    pattern: /^(?:(?:sort|filter) by|share(?: this(?: \w+)?| on)?|read more|like(?: this| ?loading)|gefällt mir(?: ?wird geladen)?|teilen(?: mit)?|\d+[ -]min(?:ute)?s? read)[\s:.…]*$/i },
  // One such word alone may be a label in the text.
  { reason: 'controls', mostWords: 20, when: (line) => isLabel(line) && line.block.text.length > 2,
    pattern: /^(?=.*[^\d\s()（）|·:：.+万次])(?:(?:点?赞|阅读|浏览|评论|回复|收藏)[量数]?|分享|转发|推荐|打赏|关注|举报|不?喜欢|[\d\s()（）|·:：.+万次])+$/ },
  // "See also" is left out: in a manual it is part of the entry.
  { reason: 'related', mostWords: 40, when: (line) => isUnquoted(line) && linkShare(line) > 0.5,
    pattern: /^[^a-zà\u4e00-\u9fff]{0,4}(?:related(?: \w+)?|read (?:also|more|next)|also read|don.t miss|auch (?:lesen|interessant)|(?:lesen sie|lies) auch|(?:à )?lire aussi|lee también|te puede interesar|leggi anche|leia (?:também|mais)|baca juga|(?:zobacz|czytaj) (?:też|także)|(?:延伸|相关|推荐)阅读) ?[:：»]/i },
  { reason: 'byline', mostWords: 8, pattern: /^\(?(?:(?:photo|image|picture) credits?|photos?|fotos?|credit|摄影|图源) ?[:：]/i },
  { reason: 'byline', mostWords: 16, pattern: /^[(（【[]?(?:责任编辑|责编|编辑|校对|审核|关键[字词]|本文链接) ?[:：]/ },
  { reason: 'footer', mostWords: 80,
    pattern: /^[(（【[]?(?:版权|免责|特别|郑重)声明[:：】]|未经.{0,12}(?:授权|许可|允许).{0,6}转载|转载请.{0,2}[注附]|仅提供信息(?:存储|发布)|(?:不代表|与)本(?:网?站|网|平台|社区|论坛)的?(?:观点|立场)/ },
  { reason: 'advert', mostWords: 50,
    pattern: /\b(?:contains?|includes?) (?:some )?affiliate links|^As an Amazon Associate|\b(?:we|I) may (?:earn|receive) an? (?:\w+ )?commission/i },
  { reason: 'signup', mostWords: 35, pattern: /(?:^|[.?!] )(?:sign up|subscribe) (?:for|to) (?:our|the|my) [^.]{0,30}(?:newsletters?|emails)\b/i },
];

const TEASERS_TITLE =
  /^(?:you (?:may|might) (?:also )?(?:like|enjoy)|related (?:posts|stories|articles)|read (?:also|more|next)|also read|(?:lesen sie|lies) auch|(?:延伸|相关|推荐|往期)(?:阅读|推荐|文章|新闻)|猜你喜欢)[\s:：.…]*$/i;
const LONGEST_TITLE = 4;

/** What says in so many words that it is an advert, a prompt, a credit, reprint terms or links to other stories is not kept. */
export const notices: Policy = ({ lines }) =>
  lines.flatMap((line) => {
    const { words, block, span } = line;
    if (words === 0 || span > 1 || block.kind !== 'text') return [];
    const teasers = words <= LONGEST_TITLE && TEASERS_TITLE.test(block.text) ? linksUnder(line, lines) : [];
    if (teasers.length > 0) return atMostDoubt([line, ...teasers], 'related');
    const notice = NOTICES.find(
      ({ mostWords, pattern, when = isUnquoted }) => words <= mostWords && pattern.test(block.text) && when(line),
    );
    return notice ? (notice.isCertain ? drop : atMostDoubt)([line], notice.reason) : [];
  });

function linksUnder({ index }: Line, lines: Line[]): Line[] {
  const isTeaser = (line: Line | undefined) => line && !line.level && (line.words === 0 || linkShare(line) > 0.8);
  let end = index + 1;
  while (isTeaser(lines[end]) && !TEASERS_TITLE.test((lines[end] as Line).block.text)) end++;
  const run = lines.slice(index + 1, end);
  return run.some(({ linkWords }) => linkWords > 0) ? run : [];
}
