// Two guesses at the line where the main text begins.
import type { Claims } from '../metadata/claims.ts';
import type { Line } from './outline.ts';

const COMPARED_LENGTH = 20;
/** A dateline or a greeting may stand before the words that a summary starts with. */
const LONGEST_PREAMBLE = 100;
const SHORTEST_LEAD = 12;

/** The first line that the page's summary quotes, after the title if there is one there. */
export function findQuoted(lines: Line[], { summary, title }: Claims, titleAt: number): Line | undefined {
  if (summary.length < COMPARED_LENGTH) return undefined;
  const summaryStart = summary.slice(0, COMPARED_LENGTH);
  let first: Line | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const { text } = line.block;
    if (text.length < COMPARED_LENGTH || line.span > 1 || line.level || index === titleAt) continue;
    const start = text.slice(0, COMPARED_LENGTH);
    const isQuoted = summary.includes(start) || text.lastIndexOf(summaryStart, LONGEST_PREAMBLE) >= 0;
    if (!isQuoted || title.includes(start)) continue;
    if (index > titleAt) return line;
    first ??= line;
  }
  return first;
}

/** The first sentence or so after the title. */
export const findLead = (lines: Line[], titleAt: number): Line | undefined =>
  lines.find((line) => line.index > titleAt && line.prose >= SHORTEST_LEAD && !line.echoes);
