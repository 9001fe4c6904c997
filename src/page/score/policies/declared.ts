import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import { isKept, keep, type Policy, type Scored } from '../policy.ts';

/** What the page declares to search engines as its content stays, even in a sidebar or a drawer. So do a paper's authors. */
export const declared: Policy = (scored) => [keep(showingStatements(scored)), keep(namingCoauthors(scored))];

const COMPARED_LENGTH = 24;
/** Outside a list, a shorter line could be a statement by chance. */
const SHORTEST_ALONE = 12;
const LONGEST_READ = 120;
/** A statement may hold several of the page's lines, with or without their markup. */
const LINE_ENDS = /<\/?(?:p|li|br|div|h\d)\b[^<>]*>|\n|[.!?:] |[。！？：]/;
/** The two copies often differ in markup, entities, spacing and kinds of quotation mark. */
const UNCOMPARED = /<[^<>]*>|&#?\w+;|[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]/g;
const NEVER_CONTENT = Mark.nav | Mark.cookie | Mark.contents;

const openingOf = (text: string): string =>
  text.slice(0, LONGEST_READ).toLowerCase().replace(UNCOMPARED, '').slice(0, COMPARED_LENGTH);

/** One line for each statement: a kept one, or else the first that shows it. */
function showingStatements(scored: Scored): Line[] {
  const { lines, claims, unkept } = scored;
  const unshown = new Set(claims.statements.flatMap((text) => [text, ...text.split(LINE_ENDS)]).map(openingOf));
  unshown.delete('');
  if (unshown.size === 0) return [];
  const candidates = [...lines.filter((line) => isKept(line, scored)), ...unkept.map(({ line }) => line)];
  return candidates.filter(({ block, zone, span }) => {
    const isSiteFooter = zone & Mark.contentinfo && !(zone & Mark.article);
    if (zone & NEVER_CONTENT || isSiteFooter || span > 1) return false;
    const opening = openingOf(block.text);
    return (opening.length >= SHORTEST_ALONE || zone & Mark.item) && unshown.delete(opening);
  });
}

const NEAR_TITLE = 25;
const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** The first lines under the title that have the authors' surnames, which some of them may share. */
function namingCoauthors({ lines, titleLine, claims }: Scored): Line[] {
  if (!titleLine || claims.coauthors.length === 0) return [];
  const unnamed = claims.coauthors.map((name) => wordsOf(name.split(',', 1)[0] as string).at(-1));
  const isNewName = (word: string) => unnamed.includes(word) && unnamed.splice(unnamed.indexOf(word), 1);
  const near = lines.slice(titleLine.index + 1, titleLine.index + NEAR_TITLE);
  return near.filter(({ block }) => wordsOf(block.text).filter(isNewName).length > 0);
}
