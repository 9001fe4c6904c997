// A row of features for each line. To add one, add an entry to a table in this folder, and retrain.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import { ANCHOR, writeAnchor } from './anchors.ts';
import { BOX, PAGE } from './box.ts';
import { LINE, PLACE, POST } from './line.ts';
import { namesOf, type Rows, writerOf } from './scale.ts';
import { type Structure, structureOf } from './structure.ts';
import { boxShapeOf, surveyOf } from './survey.ts';
import { type Lexicons, WORDS, writeWordFeatures } from './words.ts';

const MARKS = namesOf('mark', Mark);
const BOX_COLUMNS = Object.keys(BOX).length;

/** The columns, in the order in which they are written below. */
export const FEATURES = [
  ...namesOf('line', LINE),
  ...namesOf('place', PLACE),
  ...namesOf('post', POST),
  ...MARKS,
  ...['group', 'parent', 'branch', 'record'].flatMap((box) => namesOf(box, BOX)),
  ...namesOf('page', PAGE),
  ...['title', 'quoted', 'lead'].flatMap((anchor) => namesOf(anchor, ANCHOR)),
  ...namesOf('words', WORDS),
];
export const WIDTH = FEATURES.length;

/** Everything that the model is told of a page. */
export interface Evidence {
  /** `WIDTH` bytes for each line. The last columns depend on learned words, and `applyWords` fills them. */
  rows: Rows;
  structure: Structure;
}

const [writeLine, writePlace, writePost] = [writerOf(LINE), writerOf(PLACE), writerOf(POST)];
const [writeBox, writePage] = [writerOf(BOX), writerOf(PAGE)];

export function gatherEvidence(location: Location): Evidence {
  const { lines, boxes, titleLine, quotedLine, leadLine } = location;
  const structure = structureOf(location);
  const survey = surveyOf(location, structure);
  const rows = new Uint8ClampedArray(lines.length * WIDTH);
  const page = new Uint8ClampedArray(Object.keys(PAGE).length);
  writePage(page, 0, survey, undefined);

  // Many lines share a box, so each is described once and then copied.
  const described = new Int32Array(boxes.length);
  function describe(at: number, box: number): number {
    const from = described[box] as number;
    if (from) rows.copyWithin(at, from, from + BOX_COLUMNS);
    else writeBox(rows, at, boxes[box] as Box, survey);
    described[box] = at;
    return at + BOX_COLUMNS;
  }

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const { parent, record } = boxShapeOf(line.group, survey);
    let at = writeLine(rows, index * WIDTH, line, survey);
    at = writePlace(rows, at, line, survey);
    at = writePost(rows, at, line, survey);
    at = writeMarks(rows, at, line);
    at = describe(at, line.group.index);
    at = describe(at, parent);
    at = describe(at, boxShapeOf(line.box, survey).branch);
    rows.set(page, record ? describe(at, record) : at + BOX_COLUMNS);
  }
  let column = FEATURES.indexOf('title.distance');
  for (const anchor of [titleLine, quotedLine, leadLine]) column = writeAnchor(rows, WIDTH, column, anchor, survey);
  return { rows, structure };
}

/** For each mark: 3 if the line itself has it, 2 if its group has, 1 if anything around it has. */
function writeMarks(rows: Rows, at: number, { marks, zone, box, group }: Line): number {
  const own = marks | (box === group ? 0 : box.marks);
  for (let rest = zone; rest; rest &= rest - 1) {
    const mark = rest & -rest;
    rows[at + 31 - Math.clz32(mark)] = own & mark ? 3 : group.marks & mark ? 2 : 1;
  }
  return at + MARKS.length;
}

export function applyWords({ rows, structure }: Evidence, lexicons: Lexicons): void {
  writeWordFeatures(rows, WIDTH, WIDTH - Object.keys(WORDS).length, structure, lexicons);
}
