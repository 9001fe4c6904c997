// The sums over a page's lines that the features look up.
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import type { BoxShape, LineShape, Structure } from './structure.ts';

export interface Survey extends Location {
  shapes: LineShape[];
  boxShapes: BoxShape[];
  /** The title's line, or else the first of the core. */
  start: number;
  /** By line: running totals before it. */
  proseBefore: Int32Array;
  linkWordsBefore: Int32Array;
  /** Lines of comments, footers and related links, after which main text is rare. */
  closersBefore: Int32Array;
  /** By line: the blocks since the last sentence, and the most such blocks in a row since the title. */
  gaps: Int32Array;
  widestGaps: Int32Array;
  /** By setting. `settingGroups` counts how often it begins again in another group. */
  settingProse: Int32Array;
  settingLines: Int32Array;
  settingGroups: Int32Array;
  /** By template. */
  templateProse: Int32Array;
  templateLines: Int32Array;
  proseIn: { main: number; article: number; comments: number; post: number; record: number };
}

const SENTENCE_PROSE = 10;
const CLOSING = Mark.comments | Mark.contentinfo | Mark.related;

export function surveyOf(location: Location, { lines: shapes, boxes: boxShapes }: Structure): Survey {
  const { lines, boxes, titleLine, core } = location;
  const byLine = () => new Int32Array(lines.length + 1);
  const survey: Survey = {
    ...location,
    shapes,
    boxShapes,
    start: titleLine ? titleLine.index : core.start,
    proseBefore: byLine(),
    linkWordsBefore: byLine(),
    closersBefore: byLine(),
    gaps: byLine(),
    widestGaps: byLine(),
    settingProse: byLine(),
    settingLines: byLine(),
    settingGroups: byLine(),
    templateProse: new Int32Array(boxes.length),
    templateLines: new Int32Array(boxes.length),
    proseIn: { main: 0, article: 0, comments: 0, post: 0, record: 0 },
  };
  const { proseBefore, linkWordsBefore, closersBefore, gaps, widestGaps, proseIn } = survey;
  const latestGroups = byLine().fill(-1);
  for (let index = 0; index < lines.length; index++) {
    const { prose, linkWords, zone, span } = lines[index] as Line;
    const { template, setting, group } = shapes[index] as LineShape;
    proseBefore[index + 1] = (proseBefore[index] as number) + prose;
    linkWordsBefore[index + 1] = (linkWordsBefore[index] as number) + linkWords;
    closersBefore[index + 1] = (closersBefore[index] as number) + (zone & CLOSING ? 1 : 0);
    const gap = prose < SENTENCE_PROSE ? (gaps[index] as number) + span : 0;
    gaps[index + 1] = gap;
    if (index >= survey.start) widestGaps[index + 1] = Math.max(gap, widestGaps[index] as number);
    addTo(survey.settingLines, setting, 1);
    addTo(survey.settingProse, setting, prose);
    if (latestGroups[setting] !== group) addTo(survey.settingGroups, setting, 1);
    latestGroups[setting] = group;
    addTo(survey.templateLines, template, 1);
    addTo(survey.templateProse, template, prose);
    if (zone & Mark.main) proseIn.main += prose;
    if (zone & Mark.article) proseIn.article += prose;
    if (zone & Mark.comments) proseIn.comments += prose;
    if (zone & Mark.post) proseIn.post += prose;
    if ((boxShapes[group] as BoxShape).record) proseIn.record += prose;
  }
  return survey;
}

export function addTo(sums: Int32Array | Float32Array, at: number, value: number): void {
  sums[at] = (sums[at] as number) + value;
}

export const shapeOf = ({ index }: Line, { shapes }: Survey): LineShape => shapes[index] as LineShape;
export const boxShapeOf = ({ index }: { index: number }, { boxShapes }: Survey): BoxShape =>
  boxShapes[index] as BoxShape;
