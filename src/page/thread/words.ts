// The words and class names by which pages mark the parts of a post.

const MONTH = String.raw`\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary?|ch|il|[eiyt]|ust|(?:t?em|o)?ber)?\b\.?`;
const DAY = String.raw`\b\d\d?(?:st|nd|rd|th|\.)?`;
const DATE_PARTS = [
  String.raw`\d{4} ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?(?: ?日)?|\b\d\d?[-/.]\w{1,3}[-/.](?:19|20)\d\d|\b\d\d?[-/](?:\d\d?|[a-z]{3})[-/]\d\d\b|\d\d? ?月 ?\d\d? ?日|\d{4} ?年 ?\d\d? ?月`,
  String.raw`${DAY} [^\s\d]{3,10} (?:19|20)\d\d|${DAY} ${MONTH}(?: \d\d(?!:))?|${MONTH} (?:\d{4}|${DAY}(?:,? '?\d{2,4}(?![:\d]))?)`,
  String.raw`(?:\b\d\d-\d\d |[a-z]{2,6}day,? (?:at )?|[今昨前]天 ?)?\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b)?`,
  String.raw`(?:\d+|\ban?) ?[a-z]{1,7}\.? ago|[\d半]+ ?个?(?:秒|分钟|小时|天|周|月|年)前|^\d\d?(?:[hdwy]|mo)$|^(?:yesterday|just now|刚刚|昨天)$`,
];
const DATE = new RegExp(DATE_PARTS.join('|'), 'gi');

/** The date and time in a line, without the words around them. */
export function dateIn(text: string): string {
  let [start, end] = [0, 0];
  for (const { index, 0: part } of text.matchAll(DATE)) {
    // No more than "at" or a comma stands between a day and its time.
    if (end === 0) start = index;
    else if (index > end + 5) break;
    end = index + part.length;
  }
  return text.slice(start, end);
}

export const MAY_BE_DATE = /\d|ago|day$|now$|[刚天前]/i;
/** Introduces a date or a name that is not the post's own. */
export const OTHER_EVENT =
  /\b(?:join|regist|since|edited by|modified|last (?:edit|seen|active|visit|online|post|repl))|注册|登录|编辑[于:：]?.+由|最后/i;

export const AUTHOR_CLASS = /author|byline|poster|user|member|profile|sender|speaker|commenter/i;
export const NAME_CLASS =
  /(?:user|author|display|sender|poster|member|nick)[-_]*name|nick|(?:^|[\s_-])(?:fn|author|sender|speaker)(?:\s|$)/i;

/** The whole of a reply, as `comment` or `reply-item` is and `comment-text` is not. */
export const REPLY_CLASS = /(?:comment|reply|answer|message|msg)(?:[-_]*item)?(?:\s|$)/i;

/** A text that only offers actions, with or without their counts. */
export const ACTIONS =
  /^(?:[^a-z\u4e00-\u9fff]*(?:reply|quote|report|permalink|parent|(?:dis)?likes?|share|save|flag|edit|delete|follow|copy|retry|regenerate|improve this \w+|(?:up|down)vote|vote (?:up|down)|回复|回应|引用|举报|点?赞同?|踩|支持|反对|收藏|分享|转发|复制|关注|打赏|删除|亮了|评论|只看该?(?:作者|楼主)|重新生成))+[\s\d()（）|·]*$/i;
/** A book has a year, but only what people post has a time. */
export const TIME = /\d:\d|ago|前/;
/** A line of the card that a forum sets beside each post. */
export const MEMBER_FACT = /^(?:posts|joined|registered|发帖|帖子|注册|积分)(?:[:： ]|$)/i;
