// What forum software says around a post. Repetition gives it away in a long thread; in a short one only its words do.
import type { Location } from '../../locate/index.ts';
import { isRepeated, type Line } from '../../locate/outline.ts';
import { isProfileFact } from '../../members.ts';
import { namesAuthor } from '../rules/authors.ts';
import { CHINESE_ACTIONS, TERMS } from '../rules/inserts.ts';
import type { Decision } from '../verdict.ts';

const MOST_WORDS = 16;
const LONGEST = 120;
const UNLIKELY = 0.4;
const EDIT_NOTE = /^\(?(?:last edited\b|edited (?:by|on|\d|[a-z]{3,9} \d)).*\d|^\(edited\b.*\)$|^本帖最后由/i;
const COUNTERS =
  /^(?:(?:\d[\d,.k万]* ?(?:repl(?:y|ies)|answers?|comments?|views?|votes?|[条个次]?(?:回复|回答|评论|浏览|阅读|亮))|viewed \d[\d,.km]* times)[\s/|•·,]*)+[\d\s:+-]*$/i;
const ROW_OF_ACTIONS =
  /^(?:reply|quote|report|permalink|parent|like|share|save|flag|vote (?:up|down)|(?:up|down)vote|回应|引用|亮了|主题|回帖|积分|楼|[\d\s()（）|·])+$/i;
const LONGEST_NOTICE = 80;

const isBrief = ({ block }: Line): boolean => block.kind === 'text' && block.text.length <= LONGEST;

/** Unlike the rest, it often stands in the post's body. */
export const isEditNote = (line: Line): boolean => isBrief(line) && EDIT_NOTE.test(line.block.text);

export function isForumTalk(line: Line): boolean {
  if (isEditNote(line) || (line.words <= LONGEST_NOTICE && TERMS.test(line.block.text))) return true;
  if (!isBrief(line) || line.words > MOST_WORDS) return false;
  const { text } = line.block;
  const isActions = ROW_OF_ACTIONS.test(text.replace(CHINESE_ACTIONS, ' ')) && /\D/.test(text);
  // As a heading, a count of answers parts them from the question.
  const isCount = !line.level && COUNTERS.test(text);
  return isActions || isCount || isProfileFact(text);
}

/** `written` lines are known to be the members' own, whatever they say. */
export function doubtForumTalk(
  { lines, titleLine }: Location,
  written: Set<Line>,
  scores: Float32Array,
  decisions: Decision[],
): void {
  for (const line of lines) {
    const { index, words } = line;
    if (decisions[index] !== 'keep' || line === titleLine || (written.has(line) && !isEditNote(line))) continue;
    const isStock = isRepeated(line) && words <= MOST_WORDS && (scores[index] as number) < UNLIKELY;
    if (isForumTalk(line) || (isStock && line.block.kind === 'text' && !namesAuthor(line))) decisions[index] = 'doubt';
  }
}
