// What a line is, and where it stands.
import type { Line } from '../../locate/outline.ts';
import { endsSentence } from '../../locate/wording.ts';
import { amount, type Features, offset, percent, TOP } from './scale.ts';
import { boxShapeOf, type Survey, shapeOf } from './survey.ts';

const BLOCK_TAGS = new Map(
  'p blockquote pre table dd dt td li figcaption div span a label button'.split(' ').map((tag, at) => [tag, at + 1]),
);

export const LINE: Features<Line, Survey> = {
  words: ({ words }) => amount(words),
  linked: ({ block }) => percent(block.linkSize, block.size),
  isControl: ({ block }) => Number(block.controlSize * 2 > block.size),
  level: ({ level }) => level || 7,
  kind: ({ span, block: { kind } }) => (span > 1 ? 0 : kind === 'text' ? 1 : kind === 'table' ? 2 : 3),
  tag: ({ block }) => BLOCK_TAGS.get(block.element.tag) ?? 0,
  pauses: ({ wording }) => wording.pauses,
  digits: ({ wording }) => wording.digits,
  ending: ({ block }) => endingOf(block.text),
  sinceOriginal: ({ index, original }) => amount(index - original),
  copies: ({ original }, { lines }) => (lines[original] as Line).copies,
  wordsAbove: ({ index }, { lines }) => (index > 0 ? (lines[index - 1] as Line).words : 0),
  wordsBelow: ({ index }, { lines }) => lines[index + 1]?.words ?? 0,
};

/** From a teaser's dots, over a bare word, to a sentence's full stop. */
function endingOf(text: string): number {
  if (!text) return 0;
  const last = text.charCodeAt(text.length - 1);
  if (last === 0x2026 || last === 93 || (last === 46 && text.endsWith('...'))) return 1;
  if (last === 58 || last === 0xff1a) return 3;
  return endsSentence(last) || last === 34 || last === 0x201d ? 4 : 2;
}

export const POST: Features<Line, Survey> = {
  part: ({ part }) => part,
  number: ({ post }) => Math.min(post + 1, 8),
  threadPosts: ({ thread }) => amount(thread?.posts ?? 0) / 2,
  threadWords: ({ thread }, { root }) => percent(thread?.words ?? 0, root.words) / 4,
  fromThread: ({ index }, { threads }) => {
    const start = threads[0]?.lines[0];
    return start ? offset(index - start.index) : TOP;
  },
};

const since = (start: number, index: number, totals: Int32Array): number =>
  (totals[index] as number) - (totals[start] as number);

export const PLACE: Features<Line, Survey> = {
  proseBefore: ({ index }, { proseBefore, root }) => percent(proseBefore[index] as number, root.prose),
  gap: ({ index }, { gaps }) => amount(gaps[index] as number),
  widestGap: ({ index }, { widestGaps }) => amount(widestGaps[index] as number),
  proseSinceTitle: ({ index }, { start, proseBefore }) => offset(since(start, index, proseBefore)),
  linksSinceTitle: ({ index }, { start, linkWordsBefore }) => offset(since(start, index, linkWordsBefore)),
  closersSinceTitle: ({ index }, { start, closersBefore }) => 64 + since(start, index, closersBefore),
  fromCore: ({ index }, { core }) =>
    offset(index < core.start ? index - core.start : Math.max(0, index + 1 - core.end)),
  belowFork: ({ box }, survey) => box.depth - boxShapeOf(box, survey).coreFork,
  coreBelowFork: ({ box }, survey) => survey.core.depth - boxShapeOf(box, survey).coreFork,
  fromGroupStart: ({ index, group }) => Math.min(index - group.start, 12),
  toGroupEnd: ({ index, group }) => Math.min(group.end - 1 - index, 12),
  fromHeading: (line, survey) => {
    const { heading } = shapeOf(line, survey);
    return heading < 0 ? TOP : amount(line.index - heading);
  },
  templateProse: (line, survey) =>
    percent(survey.templateProse[shapeOf(line, survey).template] as number, survey.root.prose),
  templateLines: (line, survey) => amount(survey.templateLines[shapeOf(line, survey).template] as number),
  settingProse: (line, survey) =>
    percent(survey.settingProse[shapeOf(line, survey).setting] as number, survey.root.prose),
  settingLines: (line, survey) => amount(survey.settingLines[shapeOf(line, survey).setting] as number),
  settingGroups: (line, survey) => amount(survey.settingGroups[shapeOf(line, survey).setting] as number),
};
