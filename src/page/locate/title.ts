// Finds the line that shows the page's own title.

import type { Box } from './boxes.ts';
import { Mark } from './landmarks.ts';
import { type Line, linkShare } from './outline.ts';
import { readWording } from './wording.ts';

const LONGEST_TITLE = 300;
const AWAY = Mark.nav | Mark.contentinfo | Mark.dialog | Mark.breadcrumb | Mark.cookie | Mark.contents | Mark.related;
const ASIDE = Mark.aside | Mark.sidebar | Mark.footer | Mark.menu | Mark.popup | Mark.item;
const LEVEL_MERIT = [0, 1, 0.45, 0.3, 0.2, 0.2, 0.2];
/** An `h1` reaches this by itself; any other line must also repeat the declared title. */
const ENOUGH = 0.85;

export function findTitle(lines: Line[], declared: string, core: Box): Line | undefined {
  const title = declared.slice(0, LONGEST_TITLE).toLowerCase();
  const titleWords = new Set(readWording(title).opening);
  let best: Line | undefined;
  let bestMerit = ENOUGH;
  let proseBefore = 0;

  for (const line of lines) {
    const { block, level, zone } = line;
    if (line.index >= core.start && line.index < core.end) proseBefore += line.prose;
    if (block.kind !== 'text' || block.size === 0 || block.size > LONGEST_TITLE) continue;
    const likeness = level ? headingLikeness(line, title, titleWords) : quotes(block.text, title);
    if (likeness === 0 && level !== 1) continue;

    let merit = (LEVEL_MERIT[level] as number) + 1.3 * likeness;
    if (zone & AWAY) merit -= 0.8;
    else if (zone & ASIDE) merit -= 0.1;
    if (zone & (Mark.main | Mark.article)) merit += 0.1;
    else merit -= logoLikeness(line);
    // A title comes before its text.
    merit -= line.index >= core.end ? 0.4 : Math.min(0.5, proseBefore / 400);
    if (merit > bestMerit) {
      best = line;
      bestMerit = merit;
    }
  }
  return best;
}

/** A heading in the site's header, above all a linked one, is more often the site's name. */
function logoLikeness(line: Line): number {
  const isInHeader = line.zone & (Mark.banner | Mark.header);
  if (linkShare(line) > 0.5) return line.level && !isInHeader ? 0.2 : 0.7;
  return isInHeader ? 0.1 : 0;
}

/** How much of the declared title the text is. The site's name usually ends that title, so its start counts for more. */
function quotes(text: string, title: string): number {
  if (text.length > title.length || text.length * 5 < title.length) return 0;
  const at = title.indexOf(text.toLowerCase());
  const share = text.length / title.length;
  return at < 0 ? 0 : at === 0 ? 0.4 + 0.6 * share : 0.65 * share;
}

function headingLikeness({ block, wording }: Line, title: string, titleWords: Set<number>): number {
  const quoted = quotes(block.text, title);
  if (quoted) return quoted;
  let shared = 0;
  for (const word of wording.opening) if (titleWords.has(word)) shared++;
  return shared && (0.8 * shared) / Math.max(wording.opening.length, titleWords.size);
}
