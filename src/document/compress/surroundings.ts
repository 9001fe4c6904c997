// Whether an image's alt text only says again what stands beside it.
import type { Inline } from '../tree.ts';
import { walk } from './nesting.ts';

/** A shorter alt text is often data, as a row of ticks is, and means something each time. */
const SHORTEST_ECHO = 24;

export const gist = (value: string | null | undefined): string =>
  (value ?? '').replace(/\s+/g, ' ').trim().toLowerCase();

function wordsOf(nodes: Inline[]): string {
  let words = '';
  walk(nodes, (node) => {
    if ('value' in node) words += node.value;
    return true;
  });
  return gist(words);
}

const opensWith = (words: string, alt: string): boolean =>
  words.startsWith(alt) && !/[a-z\d]/.test(words.charAt(alt.length));

/** The words around the images of one block. Worked out on first use. */
export class Surroundings {
  private caption: string | undefined;
  private earlier: string[] | undefined;
  private lastAlt = '';

  constructor(
    private readonly titleGist: string,
    private readonly preceding: Inline[],
    private readonly own: Inline[],
    private readonly following: Inline[],
  ) {}

  /** Asked of each image in turn, with the gist of its alt text. */
  says(alt: string): boolean {
    const { lastAlt, preceding } = this;
    this.lastAlt = alt;
    this.caption ??= wordsOf(this.own) || wordsOf(this.following);
    if (opensWith(this.caption, alt)) return true;
    if (alt.length < SHORTEST_ECHO) return false;
    const before = preceding.at(-1);
    this.earlier ??= [this.titleGist, wordsOf(preceding), before?.type === 'image' ? gist(before.alt) : ''];
    return alt === lastAlt || this.earlier.some((words) => opensWith(words, alt));
  }
}
