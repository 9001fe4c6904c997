// Collects inline content into paragraphs, collapsing white space as the browser does.
import type { Delete, Emphasis, Link, Strong } from 'mdast';
import type { Block, Inline } from '../../document/tree.ts';

export type Mark =
  Omit<Strong, 'children'> | Omit<Emphasis, 'children'> | Omit<Delete, 'children'> | Omit<Link, 'children'>;

const CLOSING = /^[.,;:!?)%，。；：、）]/;

export class Flow {
  readonly #blocks: Block[] = [];
  /** The marks around the current position. They carry on into each new paragraph. */
  readonly marks: Mark[];
  /** The open paragraph's children, then those of each mark that has been opened in it. */
  #open: Inline[][] = [];
  #pending: '' | ' ' | '\n' = '';
  /** The pending space yields to punctuation. */
  #isGap = false;
  readonly #onBlock: ((block: Block) => void) | undefined;

  constructor(marks: Mark[] = [], onBlock?: (block: Block) => void) {
    this.marks = marks.slice();
    this.#onBlock = onBlock;
  }

  /** `value` has single spaces only. */
  text(value: string): void {
    const start = value.startsWith(' ') ? 1 : 0;
    const end = value.endsWith(' ') ? value.length - 1 : value.length;
    if (start) this.space();
    if (start >= end) return;
    if (this.#isGap && this.#pending === ' ' && CLOSING.test(value)) this.#pending = '';
    appendText(this.#target(), value.slice(start, end));
    if (end < value.length) this.space();
  }

  inline(node: Inline): void {
    this.#target().push(node);
  }

  space(): void {
    if (this.#open.length > 0) this.#pending ||= ' ';
  }

  /** A space, unless punctuation follows. */
  gap(): void {
    this.space();
    this.#isGap = true;
  }

  /** Two in a row end the paragraph. */
  lineBreak(): void {
    if (this.#pending === '\n') this.endParagraph();
    else if (this.#open.length > 0) this.#pending = '\n';
  }

  /** Content has been added to this line, with no space after it. */
  get isAfterWord(): boolean {
    return this.#pending === '' && this.#open.length > 0;
  }

  get hasContent(): boolean {
    return this.#open.length > 0;
  }

  /** The character before the current position, or '' after a space. */
  lastCharacter(): string {
    let last = this.#pending ? undefined : this.#open[0]?.at(-1);
    while (last && 'children' in last) last = last.children.at(-1);
    return last && 'value' in last ? last.value.slice(-1) : '';
  }

  marked(mark: Mark, addContent: () => void): void {
    const repeats = this.marks.some(({ type }) => type === mark.type);
    if (!repeats) this.marks.push(mark);
    addContent();
    if (repeats) return;
    this.marks.pop();
    if (this.#open.length > this.marks.length + 1) this.#open.pop();
  }

  endParagraph(): void {
    if (this.#open.length > 0) this.#open = [];
    this.#pending = '';
  }

  block(block: Block): void {
    this.endParagraph();
    this.#blocks.push(block);
    this.#onBlock?.(block);
  }

  get blocks(): Block[] {
    return this.#blocks;
  }

  #target(): Inline[] {
    if (this.#open.length === 0) {
      const children: Inline[] = [];
      this.block({ type: 'paragraph', children });
      this.#open.push(children);
    }
    const open = this.#open;
    let target = open[open.length - 1] as Inline[];
    if (this.#pending === ' ') appendText(target, ' ');
    else if (this.#pending) target.push({ type: 'break' });
    this.#pending = '';
    this.#isGap = false;
    while (open.length <= this.marks.length) {
      const children: Inline[] = [];
      target.push({ ...(this.marks[open.length - 1] as Mark), children });
      open.push(children);
      target = children;
    }
    return target;
  }
}

function appendText(target: Inline[], value: string): void {
  const last = target.at(-1);
  if (last?.type === 'text') last.value += value;
  else target.push({ type: 'text', value });
}

/** The inline content of blocks, on one line, for places that hold no blocks. Other blocks come back in `rest`. */
export function inlinesOf(blocks: Block[]): { inlines: Inline[]; rest: Block[] } {
  const inlines: Inline[] = [];
  const rest: Block[] = [];
  for (const block of blocks) {
    if (block.type !== 'paragraph' && block.type !== 'heading') rest.push(block);
    else {
      if (inlines.length > 0) inlines.push({ type: 'text', value: ' ' });
      for (const child of block.children) inlines.push(child.type === 'break' ? { type: 'text', value: ' ' } : child);
    }
  }
  return { inlines, rest };
}
