import type { FeedDocument } from '../../document/tree.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Chunk } from '../chunk/index.ts';
import { DuplicateIndex, type Match } from './duplicate-index.ts';
import type { Fingerprint } from './fingerprint.ts';
import { TemplateIndex } from './templates.ts';

/** Something that a batch left out because it repeats. */
export type Repeat = { source: string; excerpt: string } & (
  | ({ unit: 'page' | 'chunk' } & Match)
  | { unit: 'block'; kind: 'template' }
);

export interface BatchPage extends FeedDocument {
  /** The URL, or else the file. */
  source: string;
  /** Pages of one site share a template; empty where there is no site. */
  site: string;
  fingerprint: Fingerprint;
}

const EXCERPT_LENGTH = 200;

/** Takes repeats out of a stream of pages, then out of their chunks. The first copy stays. */
export class Batch {
  readonly #pages = new DuplicateIndex();
  readonly #chunks = new DuplicateIndex();
  readonly #templates = new TemplateIndex();
  readonly #report: (repeat: Repeat) => void;
  readonly #dropSimilar: boolean;

  /** Without `dropSimilar`, only identical pages go. */
  constructor(report: (repeat: Repeat) => void, dropSimilar: boolean) {
    this.#report = report;
    this.#dropSimilar = dropSimilar;
  }

  /** Templates are learned from these pages and earlier ones, so pass many at a time. */
  distinctPages<Page extends BatchPage>(pages: Page[]): Page[] {
    const distinct = pages.filter(({ source, metadata, fingerprint }) => {
      const match = this.#pages.find(fingerprint);
      if (match) this.#report({ unit: 'page', ...match, source, excerpt: excerpt(metadata.title, EXCERPT_LENGTH) });
      else this.#pages.add(fingerprint, source);
      return !match;
    });
    if (!this.#dropSimilar) return distinct;
    this.#templates.trim();
    for (const { site, tree } of distinct) if (site) this.#templates.learn(site, tree);
    return distinct.map((page) => {
      const { tree, removed } = this.#templates.strip(page.site, page.tree);
      for (const text of removed) {
        this.#report({ unit: 'block', kind: 'template', source: page.source, excerpt: excerpt(text, EXCERPT_LENGTH) });
      }
      return { ...page, tree };
    });
  }

  /** One page's chunks, without those that an earlier page had. */
  distinctChunks(source: string, chunks: [Chunk, Fingerprint][]): Chunk[] {
    const distinct = chunks.filter(([{ text, metadata }, fingerprint]) => {
      const match = this.#chunks.find(fingerprint);
      if (match) {
        this.#report({ unit: 'chunk', ...match, source: metadata.source, excerpt: excerpt(text, EXCERPT_LENGTH) });
      }
      return !match;
    });
    for (const [, fingerprint] of distinct) this.#chunks.add(fingerprint, source);
    return distinct.map(([kept]) => kept);
  }
}
