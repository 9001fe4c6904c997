// Follows a page's drawing operations. The text that pdf.js extracts itself has no colours, rules or places of letters,
// and asking for both would parse each page twice.

import { typed } from './characters.ts';
import type { FontRecord } from './fonts.ts';
import { boxOf, IDENTITY, type Matrix, multiply } from './matrix.ts';
import { type Box, holds, type Tag } from './page.ts';
import { OPS } from './pdfjs.ts';
import { Runs, type Style } from './runs.ts';
import { Shapes } from './shapes.ts';

export interface Surface {
  /** From the file's coordinates to points from the top left. */
  matrix: Matrix;
  box: Box;
  links: (Box & { url: string })[];
  fontOf(id: string): FontRecord | undefined;
  /** By the id of marked content. */
  tags: Map<number, Tag>;
  isLayerShown(group: unknown): boolean;
}

type Glyph = { unicode: string; width: number; isSpace: boolean; vmetric?: number[] };
// biome-ignore lint/suspicious/noExplicitAny: each operation has operands of its own, which pdf.js leaves untyped
type Operands = any;

const FILLS = new Set<number>([OPS.fill, OPS.eoFill]);
const STROKES = new Set<number>([OPS.stroke, OPS.closeStroke]);
const SUPERIOR = new Set('⁰¹²³⁴⁵⁶⁷⁸⁹');
const WHITE = /^#(?:f[a-f]){3}$/;
/** In ems. */
const NARROW_DIGIT = 0.36;
/** In points. */
const SMALLEST_TEXT = 1.5;
const SMALLEST_PICTURE = 16;

const initialState = (matrix: Matrix) => ({
  matrix,
  font: undefined as FontRecord | undefined,
  size: 0,
  charSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
  rise: 0,
  mode: 0,
  isWhite: false,
  isClear: false,
});

export class Painter {
  readonly runs = new Runs();
  readonly shapes = new Shapes();
  private state: ReturnType<typeof initialState>;
  private readonly saved: Painter['state'][] = [];
  private readonly marks: { tag: Tag | undefined; isOff: boolean }[] = [];
  private line = IDENTITY;
  private text = IDENTITY;

  constructor(private readonly surface: Surface) {
    this.state = initialState(surface.matrix);
  }

  paint(operations: number[], operands: Operands[]): void {
    let isBare = false;
    for (const [index, operation] of operations.entries()) {
      // Images are not decoded, so all that is left of one is the transform that placed it.
      if (operation === OPS.restore && isBare) this.picture();
      isBare = operation === OPS.transform || (isBare && operation === OPS.setGState);
      if (!this.setText(operation, operands[index])) this.setGraphics(operation, operands[index]);
    }
    this.runs.close();
  }

  private picture(): void {
    const box = boxOf(this.state.matrix, [0, 0, 1, 1]);
    if (Math.max(box.right - box.left, box.bottom - box.top) >= SMALLEST_PICTURE) this.shapes.pictures.push(box);
  }

  private save(...matrices: (ArrayLike<number> | null)[]): void {
    this.saved.push({ ...this.state });
    for (const matrix of matrices) if (matrix) this.state.matrix = multiply(this.state.matrix, matrix);
  }

  private setGraphics(operation: number, args: Operands): void {
    const { state, marks } = this;
    switch (operation) {
      case OPS.save:
        this.save();
        break;
      case OPS.paintFormXObjectBegin:
        this.save(args[0]);
        break;
      case OPS.beginAnnotation:
        this.state = initialState(this.surface.matrix);
        this.save(args[2], args[3]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
      case OPS.endAnnotation:
        this.state = this.saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = multiply(state.matrix, args);
        break;
      case OPS.setFillRGBColor:
      case OPS.setFillColorN:
        state.isWhite = WHITE.test(args[0]);
        break;
      case OPS.setGState:
        for (const [name, value] of args[0]) {
          if (name === 'ca') state.isClear = value === 0;
          if (name === 'Font') this.setText(OPS.setFont, value);
        }
        break;
      case OPS.shadingFill:
        this.shapes.backdrops.push(this.surface.box);
        break;
      case OPS.constructPath: {
        const [painting, [steps]] = args;
        const fills = !STROKES.has(painting) && !state.isWhite && !state.isClear;
        const strokes = !FILLS.has(painting);
        if (steps && painting !== OPS.endPath && (fills || strokes))
          this.shapes.path(steps, state.matrix, { fills, strokes });
        break;
      }
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps: {
        const [outer, isLayer] = [marks.at(-1), args[0] === 'OC' && args[1]];
        const isOff = Boolean(outer?.isOff || (isLayer && !this.surface.isLayerShown(args[1])));
        marks.push({ tag: this.surface.tags.get(args[1]) ?? outer?.tag, isOff });
        break;
      }
      case OPS.endMarkedContent:
        marks.pop();
    }
  }

  private setText(operation: number, args: Operands): boolean {
    const { state } = this;
    const move = (x: number, y: number) => {
      this.text = this.line = multiply(this.line, [1, 0, 0, 1, x, y]);
    };
    if (operation === OPS.showText) this.show(args[0]);
    else if (operation === OPS.moveText) move(args[0], args[1]);
    else if (operation === OPS.setFont) [state.font, state.size] = [this.surface.fontOf(args[0]), args[1]];
    else if (operation === OPS.beginText) this.text = this.line = IDENTITY;
    else if (operation === OPS.setTextMatrix) this.text = this.line = multiply(IDENTITY, args[0]);
    else if (operation === OPS.nextLine) move(0, -state.leading);
    else if (operation === OPS.setLeading) state.leading = args[0];
    else if (operation === OPS.setCharSpacing) state.charSpacing = args[0];
    else if (operation === OPS.setWordSpacing) state.wordSpacing = args[0];
    else if (operation === OPS.setHScale) state.stretch = args[0] / 100;
    else if (operation === OPS.setTextRise) state.rise = args[0];
    else if (operation === OPS.setTextRenderingMode) state.mode = args[0] % 4;
    else if (operation === OPS.setLeadingMoveText) {
      state.leading = -args[1];
      move(args[0], args[1]);
    } else return false;
    return true;
  }

  private show(glyphs: (Glyph | number)[]): void {
    const { font, size, charSpacing, wordSpacing, stretch, rise } = this.state;
    if (!font || !size) return;
    const { vertical } = font.data;
    const [a, b, c, d, x, y] = multiply(multiply(this.state.matrix, this.text), [stretch, 0, 0, 1, 0, rise]);
    const sign = Math.sign(size);
    const [dx, dy] = vertical ? [-c * sign, -d * sign] : [a * sign, b * sign];
    const scale = Math.hypot(dx, dy);
    if (!scale) return;
    // A scan's text layer is never quite level.
    const exact = (Math.atan2(dy, dx) * 180) / Math.PI;
    const square = Math.round(exact / 90) * 90;
    const angle = (Math.round(Math.abs(exact - square) < 5 ? square : exact) + 360) % 360;
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const height = (Math.abs(size * (a * d - b * c)) / scale) * font.em(glyphs);
    const [start, em] = [x * cos + y * sin, Math.abs(size) * scale];
    const style: Style = {
      angle,
      baseline: y * cos - x * sin,
      size: height,
      font: this.state.mode === 2 ? font.emboldened : font.font,
      tag: this.marks.at(-1)?.tag,
      unseen: undefined,
    };
    const links = this.surface.links.filter((link) => angle !== 0 || holds(link, link.left, y - height / 3));
    // Wide spacing sets off capitals, but Ghostscript also parts short words with it.
    const isCapital = (glyph: Glyph | number) => typeof glyph === 'number' || !/\p{Ll}/u.test(glyph.unicode);
    const isTracked =
      Math.abs(charSpacing / size) < (charSpacing && glyphs.length > 3 && glyphs.every(isCapital) ? 0.5 : 0.15);
    const narrow = em * font.em(glyphs) * NARROW_DIGIT;
    let advance = 0;
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        advance += ((vertical ? glyph : -glyph) * em) / 1000;
        continue;
      }
      const width = (vertical ? -(glyph.vmetric?.[0] ?? -1000) : glyph.width) * font.scale * em;
      const text = typed(glyph.unicode, font.data.isType3Font);
      const tracking = charSpacing * sign * scale;
      if (text === ' ') this.runs.space();
      else if (text) {
        const middle = advance + width / 2;
        const [atX, atY] = [x + middle * cos + (height / 3) * sin, y + middle * sin - (height / 3) * cos];
        font.see(text, glyph.width);
        style.isSuperior = text > '9' ? SUPERIOR.has(text) : text >= '0' && width < narrow;
        // A line that is too long runs off the page, and its end was meant to be read.
        const isOnPage = holds(this.surface.box, atX, atY) || this.runs.continues(start + advance, style);
        style.unseen = isOnPage ? this.unseen(atX, atY, height) : 'hidden';
        const url = links.length > 0 ? links.find((link) => holds(link, atX, atY))?.url : undefined;
        this.runs.glyph(text, start + advance, start + advance + width + (isTracked ? tracking : 0), url, style);
      }
      advance += width + tracking + (glyph.isSpace ? wordSpacing * sign * scale : 0);
    }
    const moved = (advance * sign) / scale;
    this.text = multiply(this.text, vertical ? [1, 0, 0, 1, 0, -moved] : [1, 0, 0, 1, moved * stretch, 0]);
  }

  private unseen(x: number, y: number, size: number): Style['unseen'] {
    const { mode, isWhite, isClear } = this.state;
    if (size < SMALLEST_TEXT || this.marks.at(-1)?.isOff) return 'hidden';
    if (mode === 3 || (mode === 0 && isClear)) return 'layer';
    return mode === 0 && isWhite && !this.shapes.isOnBackdrop((box) => holds(box, x, y)) ? 'hidden' : undefined;
  }
}
