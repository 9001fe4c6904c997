// Stage 1: where the title and the main text are.
import type { PageBlock } from '../blocks.ts';
import type { Claims } from '../metadata/claims.ts';
import type { Page } from '../snapshot/nodes.ts';
import type { Threads } from '../thread/post.ts';
import type { Box } from './boxes.ts';
import { Mark } from './landmarks.ts';
import { findLead, findQuoted } from './openings.ts';
import { type Line, linkShare, type Outline, outlineOf } from './outline.ts';
import { placeInThreads, type ThreadLines } from './threads.ts';
import { findTitle } from './title.ts';

export interface Location extends Outline {
  /** The block that shows the page's own title. */
  titleBlock: PageBlock | undefined;
  titleLine: Line | undefined;
  /** The line that the page's summary quotes, and the first prose after the title. */
  quotedLine: Line | undefined;
  leadLine: Line | undefined;
  claims: Claims;
  threads: ThreadLines[];
  /** The box where running text is densest. */
  core: Box;
}

const CHROME = Mark.nav | Mark.contentinfo | Mark.dialog | Mark.cookie | Mark.comments;
const MARGIN = Mark.aside | Mark.footer | Mark.related | Mark.popup | Mark.menu;

export function locate(page: Page, blocks: PageBlock[], claims: Claims, threads: Threads): Location {
  const outline = outlineOf(page, blocks);
  const core = findCore(outline);
  const { lines } = outline;
  const titleLine = findTitle(lines, claims.title, core);
  const titleAt = titleLine?.index ?? -1;
  const quotedLine = findQuoted(lines, claims, titleAt);
  const leadLine = findLead(lines, titleAt);
  return {
    ...outline,
    claims,
    titleBlock: titleLine?.block,
    titleLine,
    quotedLine,
    leadLine,
    core,
    threads: placeInThreads(page, threads, lines),
  };
}

/** Landmarks only tip the balance, so a thin `main` loses to real text outside it. */
function findCore({ root, boxes }: Outline): Box {
  let core = root;
  let best = 0;
  for (const box of boxes) {
    if (box.density === 0) continue;
    const { zone } = box;
    const standing = zone & CHROME ? 0.15 : zone & MARGIN ? 0.4 : zone & (Mark.main | Mark.article) ? 1.5 : 1;
    const merit = box.density * (1 - linkShare(box)) * standing;
    if (merit > best) {
      core = box;
      best = merit;
    }
  }
  return core;
}
