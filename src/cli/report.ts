import { getSystemErrorMap } from 'node:util';
import type { Fault } from '../rag/check.ts';
import type { Repeat } from '../rag/duplicates/batch.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Page } from './tasks.ts';

const PROGRESS_EVERY_MS = 2000;
const EXCERPT_LENGTH = 80;
/** Warnings that `--quiet` does not hide, since nothing in the Markdown shows them. */
const ALWAYS_SHOWN = new Set(['encoding', 'model-fallback']);
const NAMED_FILES = 10;
const REMEMBERED_TEMPLATES = 10_000;

export function describe(error: unknown): string {
  const { errno, syscall, code, path, message = String(error) } = error as NodeJS.ErrnoException;
  if (code?.startsWith('Z_')) return `The compressed data is damaged or cut short (${message}).`;
  const words = syscall && errno !== undefined && getSystemErrorMap().get(errno)?.[1];
  return words ? `Cannot ${syscall === 'stat' ? 'open' : syscall} ${path ?? 'it'}: ${words}.` : message;
}

/** All that goes to standard error: failures, faults, what was left out, progress and the summary. */
export class Report {
  readonly #quiet: boolean;
  readonly #start = performance.now();
  readonly #leftOut = new Map<string, number>();
  readonly #templates = new Set<string>();
  readonly #passedOver: string[] = [];
  #shownAt = this.#start;
  #documents = 0;
  #chunks = 0;
  /** The totals before the latest source. */
  #before = { source: '', documents: 0, chunks: 0 };
  #failures = 0;
  #faults = 0;

  constructor(quiet: boolean) {
    this.#quiet = quiet;
  }

  get exitCode(): number {
    return this.#failures + this.#faults > 0 ? 1 : 0;
  }

  failed(name: string, error: unknown): void {
    this.#failures++;
    print(`${name}: skipped. ${describe(error)}`);
  }

  faults(name: string, faults: Fault[]): void {
    this.#faults += faults.length;
    for (const { kind, message } of faults) print(`${name}: ${kind}, ${message}`);
  }

  leftOut(name: string, reason: string, detail = ''): void {
    tally(this.#leftOut, reason);
    this.note(`${name}: left out, ${reason}${detail}`);
  }

  /** A file in a folder that is hidden, or of no kind that we read. */
  passedOver(path: string): void {
    this.#passedOver.push(path);
  }

  repeat(repeat: Repeat): void {
    const quoted = ` "${excerpt(repeat.excerpt, EXCERPT_LENGTH)}"`;
    if (repeat.kind !== 'template') {
      this.leftOut(
        repeat.source,
        `${repeat.kind} duplicate ${repeat.unit}`,
        ` of ${repeat.of}${repeat.unit === 'chunk' ? quoted : ''}`,
      );
    } else if (this.#templates.has(quoted)) tally(this.#leftOut, 'template block');
    else {
      if (this.#templates.size >= REMEMBERED_TEMPLATES) this.#templates.clear();
      this.#templates.add(quoted);
      this.leftOut(repeat.source, 'template block', quoted);
    }
  }

  /** A page's removed regions are too many to print; `--format json` has them. */
  read(name: string, { removed, warnings, encoding = 'utf-8' }: Page): void {
    if (!encoding.startsWith('utf-')) this.note(`${name}: read as ${encoding}`);
    const counts = new Map<string, number>();
    for (const removal of removed) if (!('excerpt' in removal)) tally(counts, removal.description.toLowerCase());
    if (counts.size > 0) this.note(`${name}: removed ${listed(counts)}`);
    for (const { code, message } of warnings) {
      if (ALWAYS_SHOWN.has(code) || !this.#quiet) print(`${name}: ${message}`);
    }
  }

  /** The output of the latest source was not put in place after all. */
  withdrawn(name: string, error: unknown): void {
    this.#documents = this.#before.documents;
    this.#chunks = this.#before.chunks;
    this.failed(name, error);
  }

  written(source: string, chunks: number): void {
    if (source !== this.#before.source) this.#before = { source, documents: this.#documents, chunks: this.#chunks };
    this.#documents++;
    this.#chunks += chunks;
    this.progress(() => `${this.#totals()} so far`);
  }

  /** Shown now and then. */
  progress(line: () => string): void {
    if (performance.now() - this.#shownAt < PROGRESS_EVERY_MS) return;
    this.#shownAt = performance.now();
    this.note(line());
  }

  summarize(checked: boolean): void {
    this.note(`${this.#totals()} in ${((performance.now() - this.#start) / 1000).toFixed(1)} s`);
    if (this.#leftOut.size > 0) this.note(`left out ${listed(this.#leftOut)}`);
    const { length: passed } = this.#passedOver;
    const named = this.#passedOver.slice(0, NAMED_FILES).join(', ') + (passed > NAMED_FILES ? ', …' : '');
    if (passed > 0) this.note(`passed over ${counted(passed, 'hidden or unsupported file')}: ${named}`);
    if (this.#failures > 0) this.note(`skipped ${counted(this.#failures, 'bad input')}`);
    if (checked) this.note(`the check found ${counted(this.#faults, 'fault')}`);
  }

  #totals(): string {
    return `wrote ${counted(this.#documents, 'document')}${this.#chunks > 0 ? ` as ${counted(this.#chunks, 'chunk')}` : ''}`;
  }

  note(line: string): void {
    if (!this.#quiet) print(line);
  }
}

/** A page's text must not drive the terminal. */
export function print(line: string): void {
  process.stderr.write(`feedmark: ${line.replace(/\p{Cc}/gu, ' ')}\n`);
}

function tally(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function listed(counts: Map<string, number>): string {
  return Array.from(counts, ([what, count]) => `${what}: ${count}`).join(', ');
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
