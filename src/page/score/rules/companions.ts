// What belongs to the main text by where it stands, though labelled corpora often leave it out.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import { type Box, holds, type Line, linkShare } from '../../locate/outline.ts';
import { endsSentence } from '../../locate/wording.ts';
import type { Page } from '../../snapshot/nodes.ts';
import type { Decision } from '../verdict.ts';
import { type KeptText, keptText, NOISE } from './kept.ts';
import { isControl, isFilingNotice } from './noise.ts';

const MOSTLY = 0.6;
/** Kept lines further apart than this are not one stretch of text. */
const WIDEST_GAP = 12;

export function keepCompanions(page: Page, location: Location, decisions: Decision[]): void {
  const kept = keptText(location, decisions);
  const { lines, boxes } = location;
  // The depth of the nearest callout or tab panel around each box.
  const panels = new Int16Array(boxes.length);
  for (const { index, parent, depth, elements } of boxes) {
    const isPanel = elements.some((element) => element.construct === 'callout' || page.tabLabels.has(element));
    panels[index] = isPanel ? depth : (panels[parent?.index ?? 0] as number);
  }

  for (const line of lines) {
    const { index, block } = line;
    const host = kept.hostOf(line);
    if (decisions[index] === 'keep' || kept.marksBelowHost(line) & NOISE) continue;
    const [before, after] = [kept.before(line), kept.after(line)];
    const isEnclosed = before !== undefined && after !== undefined && holds(host, before) && holds(host, after);
    const isFlow = kept.isFlow(host) && host.parent !== null;
    const isMostlyKept = kept.shareOf(host) > MOSTLY;
    const isInText = isFlow || (host.parent ? isMostlyKept : isEnclosed && kept.isFlow(host));
    const panel = panels[line.box.index] as number;
    if (block.kind !== 'text') {
      const isAmidLandmark = isEnclosed || host.zone & (Mark.main | Mark.article);
      const isData = linkShare(line) < 0.5 && !(kept.marksBelowHost(line) & (Mark.aside | Mark.form));
      if (isFlow || ((isInText || isAmidLandmark) && isData)) decisions[index] = 'keep';
      continue;
    }
    if (!isInText || isControl(line)) continue;
    if (panel > 0 && panel >= host.depth && (isFlow || isEnclosed))
      decisions[index] = linkShare(line) < 0.8 ? 'keep' : 'doubt';
    else if (!(kept.marksBelowHost(line) & (Mark.aside | Mark.form | Mark.card))) {
      const isClose = isEnclosed && after.index - before.index <= WIDEST_GAP;
      const raised = judgeInText(line, host, kept, lines, isEnclosed, isClose);
      if (raised) decisions[index] = raised;
    }
  }
}

function judgeInText(
  line: Line,
  host: Box,
  kept: KeptText,
  lines: Line[],
  isEnclosed: boolean,
  isClose: boolean,
): Decision | undefined {
  const { block, group } = line;
  const isFlow = kept.isFlow(host);
  const marks = kept.marksBelowHost(line);
  if (block.size === 0)
    return (isClose || (isFlow && group === host)) &&
      !(marks & Mark.byline) &&
      (group === host || linkShare(group) < 0.5)
      ? 'keep'
      : undefined;
  if (isFlow && isIntroducedList(line, host, kept, lines))
    return isEnclosed || linkShare(group) < 0.8 ? 'keep' : 'doubt';
  if (marks & Mark.byline) return undefined;
  const isPlain = linkShare(line) < 0.5;
  if (
    isClose &&
    isFlow &&
    group === host &&
    isPlain &&
    !(marks & Mark.caption) &&
    (isSentence(line) || lines[line.index + 1]?.block.kind !== 'text')
  )
    return 'keep';
  if (isClose && (isFlow || isPlain)) return 'doubt';
  if (isFlow && (group === host || linkShare(group) < 0.5) && isPlain && (isEnclosed || !isFilingNotice(line)))
    return 'doubt';
  return undefined;
}

const lastCharacter = ({ block: { text } }: Line): number => text.charCodeAt(text.length - 1);
const endsInColon = (line: Line): boolean => lastCharacter(line) === 58 || lastCharacter(line) === 0xff1a;
const isSentence = (line: Line): boolean => endsSentence(lastCharacter(line)) || endsInColon(line);

/** An item of a list that has kept items, or that comes right after a kept sentence. */
function isIntroducedList(line: Line, host: Box, kept: KeptText, lines: Line[]): boolean {
  if (!(kept.marksBelowHost(line) & Mark.item)) return false;
  let list = line.group;
  for (let level = 0; level < 6 && list !== host && list.parent !== host; level++) list = list.parent as Box;
  if (list === host) return true;
  const lead = lines[list.start - 1];
  return (
    lead !== undefined && lead === kept.before(line) && !lead.level && (endsInColon(lead) || linkShare(list) < 0.5)
  );
}
