// The addresses that an export knows of, and their order.
import { keyOf } from './address.ts';
import type { Problem } from './problem.ts';
import type { SiteWarning } from './read.ts';

export const TOP = -1;

/** Where a page stands in the contents. */
export interface Place {
  /** The id of the page that lists it, or `TOP`. */
  parent: number;
  position: number;
  /** How much that listing is like a table of contents. A higher one takes the page over. */
  rank: number;
}

export interface Entry extends Place {
  id: number;
  url: string;
  /** Other addresses of the same page. */
  aliases: string[];
  title: string;
  /** The user gave its address. */
  isGiven: boolean;
  /** The id of the page that first led to it, or `TOP`. */
  foundOn: number;
  state: 'waiting' | 'unticked' | 'done' | 'failed' | 'omitted';
  problem?: Problem | undefined;
  /** The id of the page that it turned out to be. */
  sameAs?: number;
  tokens?: number;
  summary?: string;
  digest?: string;
  warnings?: SiteWarning[];
}

export class Contents {
  readonly #byKey = new Map<string, Entry>();
  readonly #changed = new Set<Entry>();

  /** An entry's id is its index. */
  constructor(readonly entries: Entry[] = []) {
    for (const entry of entries) for (const url of [...entry.aliases, entry.url]) this.#byKey.set(keyOf(url), entry);
  }

  find(url: string): Entry | undefined {
    return this.#byKey.get(keyOf(url));
  }

  add(url: string, facts: Place & Partial<Entry>): Entry {
    const id = this.entries.length;
    const entry: Entry = { id, url, aliases: [], title: '', isGiven: false, foundOn: TOP, state: 'waiting', ...facts };
    this.entries.push(entry);
    this.#byKey.set(keyOf(url), entry);
    this.#changed.add(entry);
    return entry;
  }

  update(entry: Entry, changes: Partial<Entry>): void {
    this.#changed.add(Object.assign(entry, changes));
  }

  alias(entry: Entry, url: string): void {
    if (this.find(url)) return;
    this.#byKey.set(keyOf(url), entry);
    this.update(entry, { aliases: [...entry.aliases, url] });
  }

  /** Moves the entry, if this listing ranks higher than the one it has. */
  place(entry: Entry, place: Place): void {
    if (place.rank <= entry.rank) return;
    for (let outer = this.entries[place.parent]; outer; outer = this.entries[outer.parent]) if (outer === entry) return;
    this.update(entry, place);
  }

  takeChanges(): Entry[] {
    const changed = [...this.#changed];
    this.#changed.clear();
    return changed;
  }

  /** Each page, and then those that it lists. */
  inOrder(): Entry[] {
    const children = new Map<number, Entry[]>();
    for (const entry of this.entries) if (!children.get(entry.parent)?.push(entry)) children.set(entry.parent, [entry]);
    const lastFirst = (id: number) => children.get(id)?.sort((a, b) => b.position - a.position || b.id - a.id) ?? [];
    const ordered: Entry[] = [];
    const pending = lastFirst(TOP);
    for (let entry = pending.pop(); entry; entry = pending.pop()) {
      ordered.push(entry);
      for (const child of lastFirst(entry.id)) pending.push(child);
    }
    return ordered;
  }
}
