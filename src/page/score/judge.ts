// From probabilities to decisions: the thresholds, then the named rules in order.
import type { Location } from '../locate/index.ts';
import { type Line, linkShare } from '../locate/outline.ts';
import type { Page } from '../snapshot/nodes.ts';
import type { Structure } from './features/structure.ts';
import { explain } from './reasons.ts';
import { keepCommentsAsPosts } from './rules/comments.ts';
import { isLikelyFigure, isLikelyInText, judgeByCompany } from './rules/companions.ts';
import { findConsentBanners } from './rules/consent.ts';
import { findContents } from './rules/contents.ts';
import { findDeclared } from './rules/declared.ts';
import { keepByDensity, missesTheText } from './rules/density.ts';
import { doubtClosingHeading, dropBareHeadings, findPartedLists, keepHeadingsWithSections } from './rules/headings.ts';
import { findInserts } from './rules/inserts.ts';
import { type Outsider, outsidersOf } from './rules/kept.ts';
import { keepCoauthors, keepLeadIn, keepOpening } from './rules/lead-in.ts';
import { manualLines } from './rules/manual.ts';
import { isChrome, isFilingNotice, type KnownNoise, knownNoiseIn } from './rules/noise.ts';
import { isSentenceAmidText, keepParagraphs } from './rules/paragraphs.ts';
import { findQuantities } from './rules/quantities.ts';
import { findReplyForm } from './rules/reply-form.ts';
import { giveSecondChance } from './rules/second-chance.ts';
import { doubtNextArticles, doubtTeasers } from './rules/sequels.ts';
import { findLostShelf } from './rules/shelves.ts';
import { findAfterStory } from './rules/story.ts';
import { tidyThread } from './thread/index.ts';
import { decideAll, LEAST_CONFIDENCE } from './thresholds.ts';
import type { Decision, Reason } from './verdict.ts';

/** Above this score a doubt stands, whatever the line's surroundings are called. It falls with the page's confidence. */
const FIRM_DOUBT = 0.25;
/** Below it, what can be named as anything else is not in doubt. */
const DOUBTFUL = new Set<Reason | undefined>(['outside', 'links', 'byline', 'sidebar', 'comments']);
/** A shop keeps its product's description in a drawer that it calls a dialog. */
const LIKELY_IN_DIALOG = 0.5;

export interface Judgement {
  /** By line. */
  decisions: Decision[];
  reasons: (Reason | undefined)[];
  /** The lines that say who wrote a thread's posts. */
  postHeads: Line[];
  isUnsure: boolean;
}

export function judge(page: Page, location: Location, structure: Structure, scores: Float32Array): Judgement {
  const { lines, titleLine, root } = location;
  const { decisions, confidence } = decideAll(lines, scores);
  if (titleLine) decisions[titleLine.index] = 'keep';
  const banners = findConsentBanners(location);
  const knownNoise = knownNoiseIn(location);
  // Twice: it must not pass for the text that the rules measure, nor come back by its company.
  dropKnownNoise(location, knownNoise, banners, scores, decisions);
  keepCommentsAsPosts(location, decisions);
  const isUnsure = root.words > 0 && (confidence < LEAST_CONFIDENCE || missesTheText(location, decisions));
  if (isUnsure) keepByDensity(location, decisions);
  doubtTeasers(location, scores, decisions);
  doubtNextArticles(location, decisions);
  keepOpening(location, scores, decisions);
  const declared = findDeclared(location, decisions);
  for (const { index } of declared) decisions[index] = 'keep';

  const firm = FIRM_DOUBT * confidence;
  const isWeak = (index: number) => (scores[index] as number) <= firm || isFilingNotice(lines[index] as Line);
  const outsiders = outsidersOf(location, decisions);
  const isInText = judgeOutsiders(page, location, outsiders, scores, isWeak, decisions);
  keepParagraphs(outsiders, lines, structure, decisions);
  for (const { index } of findQuantities(outsiders, lines)) decisions[index] = 'keep';
  keepHeadingsWithSections(outsiders, lines, structure, titleLine, decisions);
  const postHeads = tidyThread(location, structure, scores, decisions);
  for (const { index } of findAfterStory(location, structure, scores, postHeads, decisions)) decisions[index] = 'doubt';
  if (titleLine) keepLeadIn(outsiders, titleLine, decisions);
  keepCoauthors(location, decisions);
  const inserts = findInserts(location, decisions);
  for (const { index } of [...findPartedLists(location, structure, postHeads, decisions), ...inserts.keys()]) {
    decisions[index] = 'doubt';
    isInText[index] = 1;
  }
  for (const { index } of findReplyForm(page, location)) if (decisions[index] === 'keep') decisions[index] = 'doubt';
  dropKnownNoise(location, knownNoise, banners, scores, decisions);
  // Again, since a drawer is known noise.
  for (const { index } of declared) decisions[index] = 'keep';
  doubtClosingHeading(location, structure, decisions);
  const reasons = explain(location, knownNoise, inserts, decisions);
  for (let index = 0; index < lines.length; index++) {
    if (decisions[index] !== 'doubt' || isInText[index] || DOUBTFUL.has(reasons[index])) continue;
    if (isWeak(index) || reasons[index] === 'cookie') decisions[index] = 'drop';
  }
  for (const { index } of findLostShelf(location, structure, decisions)) decisions[index] = 'doubt';
  giveSecondChance(location, knownNoise, scores, confidence, reasons, decisions);
  for (const { index } of findContents(lines, titleLine, decisions)) {
    decisions[index] = 'drop';
    reasons[index] = 'contents';
  }
  dropBareHeadings(outsiders, structure, decisions);
  return { decisions, reasons, postHeads, isUnsure };
}

function dropKnownNoise(
  location: Location,
  knownNoise: KnownNoise,
  banners: Line[],
  scores: Float32Array,
  decisions: Decision[],
): void {
  for (const { index } of banners) decisions[index] = 'drop';
  for (const line of location.lines) {
    const { index } = line;
    const noise = decisions[index] !== 'drop' && line !== location.titleLine && knownNoise(line);
    if (!noise) continue;
    const isLikelyText = (scores[index] as number) > LIKELY_IN_DIALOG && linkShare(line) < 0.5;
    decisions[index] = noise === 'dialog' && isLikelyText ? 'doubt' : 'drop';
  }
}

/** Judges the lines that the model did not keep by where they stand. Returns which of them stand within the text. */
function judgeOutsiders(
  page: Page,
  location: Location,
  outsiders: Outsider[],
  scores: Float32Array,
  isWeak: (index: number) => boolean,
  decisions: Decision[],
): Uint8Array {
  const isInText = new Uint8Array(scores.length);
  for (const outsider of outsiders) {
    const { index } = outsider.line;
    const earned = judgeByCompany(outsider, page, location);
    isInText[index] = earned ? 1 : 0;
    if (earned) decisions[index] = earned;
    else if (decisions[index] === 'doubt' && isWeak(index) && isChrome(outsider)) decisions[index] = 'drop';
  }
  for (const outsider of manualLines(outsiders, location)) {
    const { index } = outsider.line;
    if (isSentenceAmidText(outsider)) decisions[index] = 'keep';
    else if (decisions[index] === 'drop') decisions[index] = 'doubt';
    isInText[index] = 1;
  }
  for (const outsider of outsiders) {
    const { index } = outsider.line;
    const score = scores[index] as number;
    if ((isInText[index] && isLikelyInText(outsider.line, score)) || isLikelyFigure(outsider, score))
      decisions[index] = 'keep';
  }
  return isInText;
}
