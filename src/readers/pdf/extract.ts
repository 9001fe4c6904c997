// Reads one page out of pdf.js.
import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { isUnreadable } from './characters.ts';
import { type FontData, FontRecord } from './fonts.ts';
import { boxOf, type Matrix } from './matrix.ts';
import type { Link } from './open.ts';
import { type Box, holds, type Page, type Tag } from './page.ts';
import { Painter } from './painter.ts';
import type { DrawnRun } from './runs.ts';

/** What the pages of a file share. */
export interface Shared {
  fonts: Map<string, FontRecord>;
  isTagged: boolean;
  isLayerShown(group: unknown): boolean;
}

interface StructNode {
  role?: string;
  id?: string;
  children?: StructNode[];
}

const BLOCK_ROLE = /^(?:P|H\d?|Title|LI|Caption|BlockQuote)$/;
/** A scan often has a stamp or a page number in real text. */
const MOST_TEXT_ON_A_SCAN = 80;
/** Text that was turned into outlines has thousands. */
const FEWEST_CURVES = 200;

/** A heading or a cell stands for all that is in it. */
function tagsOf(root: StructNode | null): Map<number, Tag> {
  const tags = new Map<number, Tag>();
  const pending: [StructNode, { tag?: Tag | undefined; table?: Tag | undefined; row?: Tag['row'] }][] = root
    ? [[root, {}]]
    : [];
  for (const [{ role = '', id, children = [] }, outer] of pending) {
    const within = { ...outer };
    if (role === 'Table') within.table = { role };
    else if (role === 'TR') within.row = { role, table: outer.table };
    else if (role === 'TD' || role === 'TH') within.tag = { role, row: outer.row };
    else if (BLOCK_ROLE.test(role) && !/^(?:H|TD|TH)/.test(outer.tag?.role ?? '')) within.tag = { role };
    if (within.tag && id?.includes('_mc')) tags.set(Number(id.split('_mc')[1]), within.tag);
    for (const child of children) pending.push([child, within]);
  }
  return tags;
}

/** One text for each stretch of runs that were drawn one after another. */
function passages(runs: DrawnRun[]): string[] {
  const texts: string[] = [];
  runs.forEach((run, index) => {
    const before = runs[index - 1];
    if (before?.order !== run.order - 1 || before.angle !== run.angle) texts.push(run.text);
    else texts[texts.length - 1] += (Math.abs(run.left - before.right) > run.size / 8 ? ' ' : '') + run.text;
  });
  return texts;
}

function mainAngle(runs: DrawnRun[]): number {
  const sizeAt = (angle: number) => runs.reduce((sum, run) => sum + (run.angle === angle ? run.text.length : 0), 0);
  return (
    [0, 90, 180, 270].map((angle) => ({ angle, size: sizeAt(angle) })).sort((a, b) => b.size - a.size)[0]?.angle ?? 0
  );
}

export async function extractPage(source: PDFPageProxy, links: Link[], shared: Shared): Promise<Page> {
  const viewport = source.getViewport({ scale: 1 });
  const matrix = viewport.transform as Matrix;
  const [{ fnArray, argsArray }, structure] = await Promise.all([
    source.getOperatorList(),

    shared.isTagged ? source.getStructTree().catch(() => null) : null,
  ]);
  const fontOf = (id: string) => {
    if (!shared.fonts.has(id) && source.commonObjs.has(id)) {
      const { name, bold, black, italic, vertical, isType3Font, fontMatrix } = source.commonObjs.get(id) ?? {};
      shared.fonts.set(
        id,
        new FontRecord({ name, bold, black, italic, vertical, isType3Font, fontMatrix } as FontData),
      );
    }
    return shared.fonts.get(id);
  };
  const box = { left: 0, top: 0, right: viewport.width, bottom: viewport.height };
  const painter = new Painter({
    matrix,
    box,
    links: links.flatMap(({ url, rect }) => (url ? { ...boxOf(matrix, rect), url } : [])),
    fontOf,
    tags: tagsOf(structure),
    isLayerShown: shared.isLayerShown,
  });
  painter.paint(fnArray, argsArray);
  const { shapes } = painter;

  const angle = mainAngle(painter.runs.all.filter(({ unseen }) => unseen !== 'hidden'));
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.round(of((angle * Math.PI) / 180))) as [number, number];
  const turn = (shape: Box) => boxOf([cos, -sin, sin, cos, 0, 0], [shape.left, shape.top, shape.right, shape.bottom]);
  const sheet = turn(box);
  const upright = (shape: Box) => {
    const { left, right, top, bottom } = turn(shape);
    return { left: left - sheet.left, right: right - sheet.left, top: top - sheet.top, bottom: bottom - sheet.top };
  };
  const pictures = shapes.pictures.map(turn);
  const isShown = ({ unseen, left, right, baseline, size }: DrawnRun) =>
    !unseen || (unseen === 'layer' && pictures.some((each) => holds(each, (left + right) / 2, baseline - size / 3)));
  const shown = painter.runs.all.filter(isShown);
  const text = shown.map((run) => run.text).join('');
  const covered = pictures.reduce((sum, each) => sum + (each.right - each.left) * (each.bottom - each.top), 0);
  const isScan = covered > (box.right * box.bottom) / 2 && text.length <= MOST_TEXT_ON_A_SCAN;
  const isDrawing = !/\p{L}{4}/u.test(text) && text.length < 12 && (covered > 0 || shapes.curves >= FEWEST_CURVES);
  const isGarbled = isUnreadable(text);
  const readable = isGarbled ? [] : shown;
  return {
    number: source.pageNumber,
    width: sheet.right - sheet.left,
    height: sheet.bottom - sheet.top,
    runs: readable
      .filter((run) => run.angle === angle)
      .map(({ text, left, right, baseline, size, font, order, spaced, isSuperior, url, tag }) => ({
        text,
        left: left - sheet.left,
        right: right - sheet.left,
        baseline: baseline - sheet.top,
        size,
        font,
        order,
        spaced,
        isSuperior,
        url,
        tag,
      })),
    rules: shapes.rules.map(upright),
    dots: shapes.dots.map(upright),
    turned: passages(readable.filter((run) => run.angle !== angle)),
    hidden: passages(painter.runs.all.filter((run) => !isShown(run))),
    gap: isGarbled ? 'unreadable' : isScan || isDrawing ? 'picture' : undefined,
  };
}
