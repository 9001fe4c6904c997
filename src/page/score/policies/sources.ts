import type { Box } from '../../locate/boxes.ts';
import { Mark, NOISE } from '../../locate/landmarks.ts';
import { holds, isControl, type Line, linksAway } from '../../locate/outline.ts';
import { atLeastDoubt, isKept, marksOfText, type Policy } from '../policy.ts';

const TITLE =
  /^(?:references|(?:article )?sources|bibliography|works cited|citations|(?:foot|end)notes|quellen|einzelnachweise|参考(?:文献|资料|链接)|引用来源|脚注)\s*[:：]?$/i;
const LONGEST_TITLE = 20;

/** The sources that follow the text under such a title are not dropped. Labelled corpora often end before them. */
export const sources: Policy = (scored) => {
  const { lines } = scored;
  const start = lines.find((line) => line.prose > 0 && isKept(line, scored))?.index ?? lines.length;
  const setAside = (NOISE | Mark.aside | Mark.form) & ~marksOfText(scored);
  const isTitle = (line: Line) =>
    line.block.size <= LONGEST_TITLE &&
    !(line.zone & setAside) &&
    TITLE.test(line.block.text.trim()) &&
    !linksAway(line);
  const found: Line[] = [];
  /** The smallest box that holds the last title and what follows it. */
  let section: Box | undefined;
  for (const line of lines.slice(start)) {
    const next = lines[line.index + 1];
    if (next && isTitle(line)) {
      section = line.group;
      while (section.parent && !holds(section, next)) section = section.parent;
      found.push(line);
    } else if (!section || line.level || line.zone & setAside || !holds(section, line)) section = undefined;
    else if (line.words > 0 && !isControl(line)) found.push(line);
  }
  return [atLeastDoubt(found)];
};
