// Gathers glyphs into runs, and puts in the spaces that a file shows only as gaps.
import { accented } from './characters.ts';
import type { Run } from './page.ts';

/** In ems. */
const NARROWEST_SPACE = 0.15;
const WIDEST_SPACE = 0.7;
/** Stands for a space that the file did not write, until it is known whether the letters are only spaced out. */
const GAP = '\t';
const FULL_WIDTH = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]/;
const FULL_WIDTH_MARK = /[\u3000-\u303f\uff00-\uff0f\uff1a-\uff20]/;

export interface DrawnRun extends Run {
  /** The direction of writing in degrees, clockwise. The run's place is measured along and across it. */
  angle: number;
  /** A text layer, as over a scan, or text that cannot be seen for any other reason. */
  unseen: 'layer' | 'hidden' | undefined;
}

/** Whether a gap of so many ems between two characters is a space. Chinese is justified by spreading characters. */
export function isSpace(gap: number, before: string, after: string): boolean {
  if (gap < NARROWEST_SPACE) return false;
  if (gap >= WIDEST_SPACE) return true;
  return !(FULL_WIDTH.test(before) && FULL_WIDTH.test(after)) && !FULL_WIDTH_MARK.test(before + after);
}

export type Style = Omit<DrawnRun, 'text' | 'left' | 'right' | 'order' | 'spaced' | 'url'>;

export class Runs {
  readonly all: DrawnRun[] = [];
  private open: DrawnRun | undefined;
  private pieces: string[] = [];
  private spaced = false;
  private writesSpaces = false;

  space(): void {
    this.spaced = this.writesSpaces = true;
  }

  glyph(text: string, left: number, right: number, url: string | undefined, style: Style): void {
    const { open, pieces, spaced } = this;
    this.spaced = false;
    if (open && open.angle === style.angle && Math.abs(open.baseline - style.baseline) < open.size / 2) {
      const gap = (left - open.right) / open.size;
      const last = pieces.at(-1) ?? '';
      const letter = gap < -0.2 && gap > -1 && accented(last, text);
      if (letter) {
        pieces[pieces.length - 1] = letter;
        open.right = Math.max(open.right, right);
        open.baseline = Math.max(open.baseline, style.baseline);
        return;
      }
      if (gap > -0.3 && gap < WIDEST_SPACE && open.url === url && isAlike(open, style)) {
        // Where a file writes its spaces, a narrow gap is only tracking.
        if (spaced ? gap > 0.05 : isSpace(this.writesSpaces && gap < 0.22 ? 0 : gap, last, text))
          pieces.push(spaced ? ' ' : GAP);
        pieces.push(text);
        open.right = Math.max(open.right, right);
        return;
      }
    }
    this.close();
    this.pieces = [text];
    this.open = { ...style, text, left, right, order: this.all.length, spaced, url };
    this.all.push(this.open);
  }

  /** Whether a glyph here would follow on from text that is seen. */
  continues(left: number, { baseline, size }: Style): boolean {
    const { open } = this;
    return (
      open !== undefined &&
      !open.unseen &&
      Math.abs(open.baseline - baseline) < size / 2 &&
      Math.abs(left - open.right) < 2 * size
    );
  }

  close(): void {
    const gaps = this.pieces.filter((piece) => piece === GAP).length;
    const text = this.pieces.join('');
    const isSpacedOut =
      this.writesSpaces && gaps > (/\p{Ll}/u.test(text) ? 2 : 1) && gaps > this.pieces.length / 3 && !/\d/.test(text);
    if (this.open) this.open.text = gaps > 0 ? text.replaceAll(GAP, isSpacedOut ? '' : ' ') : text;
    this.open = undefined;
  }
}

const isAlike = (a: Style, b: Style): boolean =>
  a.font === b.font &&
  a.tag === b.tag &&
  a.isSuperior === b.isSuperior &&
  a.unseen === b.unseen &&
  Math.abs(a.size - b.size) < 0.1 &&
  Math.abs(a.baseline - b.baseline) < a.size / 10;
