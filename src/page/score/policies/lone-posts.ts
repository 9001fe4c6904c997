import type { Box } from '../../locate/boxes.ts';
import { Mark, NOISE } from '../../locate/landmarks.ts';
import { holds, isControl, type Line, linkShare } from '../../locate/outline.ts';
import { isCard, marksAuthor } from '../../members.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import { closest, find, textIn } from '../../snapshot/query.ts';
import { Part } from '../../thread/post.ts';
import { dateIn } from '../../thread/words.ts';
import { keep, type Policy, type Scored, verdictOn } from '../policy.ts';

/** In lines from where the text starts. */
const ABOVE = 5;
const BELOW = 40;
const LONGEST_HEAD = 30;
/** A post's own parts may be called a comment, a menu or a footer. */
const ELSEWHERE = (NOISE | Mark.aside) & ~(Mark.comments | Mark.menu | Mark.popup | Mark.footer);

/** In a discussion, an opening post or an only reply stays with its author, though no other post is set like it. */
export const lonePosts: Policy = (scored) => {
  const { lines, titleLine, leadLine, claims } = scored;
  const start = titleLine ? titleLine.index + 1 : (leadLine?.index ?? 0);
  const reply = lines.find(({ index, part }) => part === Part.head && index >= start);
  if (!claims.discussion && !(reply && !claims.article && !claims.product)) return [];
  const near = lines
    .slice(Math.max(start - ABOVE, 0), Math.min(reply?.index ?? Infinity, start + BELOW))
    .filter(
      (line) => line.block.size > 1 && line !== titleLine && !(line.thread || line.zone & ELSEWHERE || isControl(line)),
    );
  const names = near.filter((line) => namesMember(line, reply, scored));
  const merit = (line: Line) => line.words * verdictOn(line, scored).score;
  const texts = near
    .filter((line) => line.index >= start && !names.includes(line) && linkShare(line) < 0.5)
    .sort((a, b) => merit(b) - merit(a));
  const opening = texts.find((line) => verdictOn(line, scored).decision !== 'drop');
  if (!opening) return [];

  // A reply is a name and some prose, in a box of their own after the opening.
  const answers = names.flatMap((name) => {
    let box: Box = name.box;
    while (box.parent && !holds(box.parent, opening)) box = box.parent;
    const text = box.start > opening.index && texts.find((line) => line.prose > 0 && holds(box, line));
    return text ? [[name, text]] : [];
  });
  const [answer = []] = answers;
  const author = names.find(({ index }) => index < (answer[0]?.index ?? Infinity));
  return [keep(author ? [author, opening] : [opening]), keep(answer)];
};

function namesMember({ index, words, span, block, group }: Line, reply: Line | undefined, { page, structure }: Scored) {
  const { first, element, links, text } = block;
  if (words > LONGEST_HEAD || span > 1) return false;
  const isSetLikeReply = reply && structure.lines[index]?.setting === structure.lines[reply.index]?.setting;
  const isMarked = closest(first.parent, marksAuthor, 2) ?? find(page, element, marksAuthor);
  const opensCard =
    group.start === index && group.words <= LONGEST_HEAD && isCard(textIn(page, group.elements[0] as PageElement));
  return isMarked || isCard(text) || (links > 0 && (isSetLikeReply || opensCard || dateIn(text)));
}
