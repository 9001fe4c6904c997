// What a font looks like, from its name and from the widths of the letters that are drawn in it.
import type { Font } from './page.ts';

/** What pdf.js knows of a font. */
export interface FontData {
  name?: string;
  bold?: boolean;
  black?: boolean;
  italic?: boolean;
  vertical?: boolean;
  isType3Font?: boolean;
  fontMatrix?: number[];
}

const BOLD = /bold|black|heavy|demi|-medi(?:ital)?$|[-,]bd|^(?:cm|sf|ec)(?:ss)?(?:bx|b\d|sx|rb)/i;
const ITALIC = /ital|obli|slant|-(?:bold)?it$|^(?:cm|sf|ec)(?:bx)?(?:ti|sl)\d/i;
const MONOSPACE = /mono(?!type)|courier|consol|menlo|monaco|typewriter|nimbusmon|^(?:cm|sf|ec|tx|t1x)\w{0,2}tt/i;
/** Their Latin letters are all half as wide as a Han character, yet they set prose. */
const EAST_ASIAN = /sim(?:sun|hei)|song|kai|ming|mincho|ms-?gothic|heiti|batang|gulim|[^ -~]/i;
const NARROW = /^[fijlrtI]$/;
const WIDE = /^[abdeghmnopquwA-HK-Z]$/;

export class FontRecord {
  readonly font: Font;
  /** For text that is outlined as well as filled, in place of a bold face. */
  readonly emboldened: Font;
  /** From a glyph's width to ems. */
  readonly scale: number;
  private readonly name: string;
  private readonly widths = new Map<string, number>();
  private hasHan = false;
  private unit: number | undefined;

  constructor(readonly data: FontData) {
    this.name = (data.name ?? '').replace(/^[A-Z]{6}\+/, '');
    this.scale = data.fontMatrix?.[0] ?? 0.001;
    this.font = {
      bold: Boolean(data.bold || data.black) || BOLD.test(this.name),
      italic: Boolean(data.italic) || ITALIC.test(this.name),
      monospace: MONOSPACE.test(this.name),
    };
    this.emboldened = { ...this.font, bold: true };
  }

  /** A font of drawn glyphs may use any unit, so its size is judged from the first letters shown in it. */
  em(glyphs: ({ width: number } | number)[]): number {
    if (!this.data.isType3Font) return 1;
    if (this.unit === undefined) {
      const widths = glyphs.flatMap((glyph) => (typeof glyph === 'number' ? [] : glyph.width * this.scale));
      const mean = widths.reduce((sum, width) => sum + width, 0) / widths.length;
      this.unit = mean > 1.5 || (mean > 0 && mean < 0.15) ? 2 * mean : 1;
    }
    return this.unit;
  }

  /** Revises `font` in place, so that what one page shows of it holds for all. */
  see(text: string, width: number): void {
    if (this.widths.has(text)) return;
    this.widths.set(text, width);
    this.hasHan ||= /[\u3000-\u9fff\uac00-\ud7af]/.test(text);
    if (MONOSPACE.test(this.name) || !(this.hasHan || NARROW.test(text) || WIDE.test(text))) return;
    const widthsOf = (kind: RegExp) => [...this.widths].filter(([each]) => kind.test(each)).map(([, each]) => each);
    if (this.hasHan || EAST_ASIAN.test(this.name)) this.font.monospace = false;
    else {
      const [narrow, wide] = [widthsOf(NARROW), widthsOf(WIDE)];
      const isEven = [...narrow, ...wide].every((each) => Math.abs(each - width) < width / 50);
      this.font.monospace = narrow.length > 0 && wide.length > 1 && isEven;
    }
  }
}
