import type { Image, ImageReference, Link, LinkReference } from 'mdast';
import { plainText } from '../../text.ts';
import type { Inline } from '../../tree.ts';
import { spellsUrl } from '../../url.ts';
import { enclose, inertTex, writeFootnoteLabel, writeLabel, writeTarget } from '../syntax.ts';
import type { Mark, Marked } from './emphasis.ts';
import {
  AUTOLINK,
  CODE,
  FOOTNOTE,
  HARD_BREAK,
  LINK_END,
  LINK_START,
  MATH,
  oneLine,
  type Place,
  printable,
  VERBATIM,
} from './slots.ts';

const ANGLE_SAFE = /^(?:[a-z][a-z\d+.-]{1,31}:[^\s<>|]*|[\w.+-]+@[a-z\d]+(?:[.-][a-z\d]+)*)$/i;
const BARS: Record<string, string> = { '|': '\\vert ', '\\|': '\\Vert ' };

const isBreak = (gap: string) => gap === '\n' || gap === HARD_BREAK;

/** A run of inlines as one string with slots, the markup for those slots, and the spans to emphasise. */
export class Flat {
  line = '';
  /** For each slot but emphasis markers and link starts, in order. */
  readonly markup: string[] = [];
  marked: Marked | undefined;
  private readonly open = new Set<Mark | 'link'>();
  /** Whitespace waits here, so that none is written at either end or beside a break. */
  private gap = '';

  constructor(private readonly place: Place) {}

  addAll(nodes: Inline[]): void {
    for (const node of nodes) this.add(node);
  }

  private add(node: Inline): void {
    switch (node.type) {
      case 'text':
        this.addText(node.value);
        break;
      case 'break':
        this.addGap(this.place === 'heading' ? ' ' : HARD_BREAK);
        break;
      case 'strong':
      case 'emphasis':
      case 'delete':
        this.addMarked(node.type, node.children);
        break;
      case 'inlineCode':
        this.addCode(oneLine(node.value));
        break;
      case 'inlineMath':
        this.addMath(node.value);
        break;
      case 'link':
      case 'linkReference':
        this.addLink(node);
        break;
      case 'image':
      case 'imageReference':
        this.addSlot(VERBATIM, `![${escapeAlt(node.alt ?? '')}${closeLink(node)}`);
        break;
      case 'footnoteReference':
        this.addSlot(FOOTNOTE, writeFootnoteLabel(node));
        break;
      case 'html':
        this.addSlot(VERBATIM, oneLine(node.value));
        break;
    }
  }

  private addGap(gap: string): void {
    if (gap === HARD_BREAK || (gap === '\n' && this.gap !== HARD_BREAK)) this.gap = gap;
    else if (!isBreak(this.gap) && gap.length > this.gap.length) this.gap = gap;
  }

  private append(piece: string): void {
    this.line += this.line ? this.gap + piece : piece;
    this.gap = '';
  }

  private addText(value: string): void {
    if (!value.includes('\n')) this.addWords(printable(value));
    else if (this.place !== 'paragraph') this.addWords(oneLine(value));
    else {
      for (const [index, line] of printable(value).split('\n').entries()) {
        if (index > 0) this.addGap('\n');
        this.addWords(line);
      }
    }
  }

  private addWords(line: string): void {
    const words = line.trim();
    const start = line.length - line.trimStart().length;
    if (start > 0) this.addGap(line.slice(0, start));
    if (!words) return;
    this.append(words);
    this.gap = line.slice(start + words.length);
  }

  private addSlot(slot: string, markup: string): void {
    if (!markup) return;
    this.append(slot);
    this.markup.push(markup);
  }

  private addMarked(mark: Mark, children: Inline[]): void {
    if (this.open.has(mark)) {
      this.addAll(children);
      return;
    }
    const start = this.line.length;
    const gap = this.gap;
    this.open.add(mark);
    this.addAll(children);
    this.open.delete(mark);
    this.marked ??= { delete: [], strong: [], emphasis: [] };
    const previous = this.marked[mark].at(-1);
    if (previous?.end === start && !isBreak(gap)) previous.end = this.line.length;
    else this.marked[mark].push({ start, end: this.line.length });
  }

  private addCode(value: string): void {
    // In a cell, no spelling of a backslash before a pipe is read alike by all parsers.
    const splitsCell = this.place === 'cell' && value.includes('\\|');
    if (!value.trim() || splitsCell || this.endsDefinition(value)) this.addText(value);
    // The fence is chosen last. Until then one backtick stands for it, so that those in the text get escaped.
    else this.addSlot(CODE, `\`${value}`);
  }

  private addMath(source: string): void {
    // On one line, a comment would swallow the lines after it.
    const tex = oneLine(source.includes('\n') ? source.replace(/(\\.)|%.*/g, '$1') : source).trim();
    // A cell's `\|` would reach TeX as a double bar.
    const safe = this.place === 'cell' ? tex.replace(/\\.|\|/g, (bar) => BARS[bar] ?? bar).trim() : tex;
    if (safe) this.addSlot(MATH, enclose(inertTex(safe), '$'));
  }

  /** A paragraph that opens with a link would become a definition if the link's text held an unescaped `]:`. */
  private endsDefinition(literal: string): boolean {
    return this.open.has('link') && literal.includes(']:');
  }

  private addLink(node: Link | LinkReference): void {
    if (this.open.has('link')) {
      this.addAll(node.children);
      return;
    }
    const label = plainText(node);
    const isText = node.children.length === 1 && node.children[0]?.type === 'text';
    if (node.type === 'link' && isText && spellsUrl(label, node.url) && ANGLE_SAFE.test(label)) {
      this.addSlot(AUTOLINK, `<${oneLine(label)}>`);
      return;
    }
    if (/^\s/.test(label)) this.addGap(' ');
    this.append(LINK_START);
    this.open.add('link');
    this.addAll(node.children);
    this.open.delete('link');
    this.line += LINK_END;
    this.markup.push(closeLink(node));
  }
}

const escapeAlt = (alt: string) =>
  oneLine(alt).replace(/[\\[\]*`$<~]|&(?=#?\w+;)|^\^|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');

function closeLink(node: Link | Image | LinkReference | ImageReference): string {
  return 'url' in node ? `](${writeTarget(node)})` : `][${writeLabel(node)}]`;
}
