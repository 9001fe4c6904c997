// Joins overlapping windows of a widget's items into one sequence. Pure: it knows nothing of the page.

export interface Placed {
  /** From the start of the content. Widgets correct their estimates and prepend, so all positions may shift together. */
  position: number;
  /** Equal for one item seen twice. Two items may share it too, so it only confirms a position. */
  signature: string;
  /** How much of the item is drawn. A fuller sight of it replaces the earlier one. */
  weight: number;
}

export interface Entry<Value> extends Placed {
  value?: Value;
  /** The items just before this one were never seen. */
  followsHole?: boolean;
}

export interface Merged<Value> {
  /** The entries that need a value, by their index in the window. */
  unread: Map<number, Entry<Value>>;
  added: number;
}

export type Direction = 1 | -1;

const SAME_PLACE_PX = 2;

export class Sequence<Value> {
  entries: Entry<Value>[] = [];
  /** What to add to the widget's positions, as they were last, to get those of the entries. */
  drift = 0;
  /** Every item is known to change between two sights, so nothing but positions can place a window. */
  isTicking = false;
  /** The last window lay where its positions said. */
  #isSteady = true;

  /** The index that the window's first item has, or would have, among the entries. Undefined if they share no item. */
  locate(window: Placed[]): number | undefined {
    const { entries } = this;
    if (entries.length === 0 || window.length === 0) return undefined;
    const expected = this.#expectedShift(window);
    const agrees = (shift: number, share: number) => {
      const [from, to] = [Math.max(-shift, 0), Math.min(window.length, entries.length - shift)];
      let spare = Math.floor((to - from) * (1 - share));
      for (let at = from; at < to && spare >= 0; at++)
        if (window[at]?.signature !== entries[at + shift]?.signature) spare--;
      return to > from && spare >= 0;
    };
    // Clocks and counters change some items between two sights of them.
    for (const share of [1, 0.6]) {
      if (expected.isExact && agrees(expected.shift, share)) return expected.shift;
    }
    for (const share of [1, 0.6]) {
      for (let step = 0; step < entries.length + window.length; step++) {
        if (agrees(expected.shift + step, share)) return expected.shift + step;
        if (agrees(expected.shift - step, share)) return expected.shift - step;
      }
    }
    return expected.isExact && this.isTicking && this.#isSteady ? expected.shift : undefined;
  }

  /** Undefined, and nothing changes, if the window does not overlap what is known. */
  add(window: Placed[]): Merged<Value> | undefined {
    const shift = this.entries.length === 0 ? 0 : this.locate(window);
    if (shift === undefined) return undefined;
    // Estimates are corrected item by item, so the positions agree only at one of them: the last that is shared.
    const shared = shift < 0 ? -shift : Math.min(window.length, this.entries.length - shift) - 1;
    const [seen, known] = [window[shared], this.entries[shared + shift]];
    const drift = seen && known ? known.position - seen.position : this.drift;
    this.#isSteady = Math.abs(drift - this.drift) <= SAME_PLACE_PX;
    this.drift = drift;
    return this.#take(window, shift);
  }

  /** For a window that no step could make overlap: what lies beyond the known end is taken, after a hole. */
  attach(window: Placed[], direction: Direction): Merged<Value> {
    const edge = this.entries.at(direction > 0 ? -1 : 0) as Entry<Value>;
    const beyond = window.filter(({ position }) => (position + this.drift - edge.position) * direction > SAME_PLACE_PX);
    const merged = this.#take(beyond, direction > 0 ? this.entries.length : -beyond.length);
    const next = direction > 0 ? merged.unread.get(0) : edge;
    if (next && beyond.length > 0) next.followsHole = true;
    const unread = [...merged.unread].map(([at, entry]) => [window.indexOf(beyond[at] as Placed), entry] as const);
    return { unread: new Map(unread), added: merged.added };
  }

  #take(window: Placed[], shift: number): Merged<Value> {
    const unread = new Map<number, Entry<Value>>();
    const [before, after]: [Entry<Value>[], Entry<Value>[]] = [[], []];
    window.forEach(({ position, signature, weight }, at) => {
      const seen = { position: position + this.drift, signature, weight };
      const known = this.entries[at + shift];
      if (!known) (at + shift < 0 ? before : after).push(seen);
      if (!known || weight > known.weight) unread.set(at, known ?? seen);
      if (known) Object.assign(known, seen, { weight: Math.max(weight, known.weight) });
    });
    if (before.length > 0) this.entries = before.concat(this.entries);
    for (const entry of after) this.entries.push(entry);
    return { unread, added: before.length + after.length };
  }

  /** Where positions alone put the window. It is exact if an item falls on an entry. */
  #expectedShift(window: Placed[]): { shift: number; isExact: boolean } {
    const { entries, drift } = this;
    const start = (entries[0] as Placed).position;
    const first = (window[0] as Placed).position + drift;
    const [list, target, sign]: [Placed[], number, number] =
      first >= start - SAME_PLACE_PX ? [entries, first, 1] : [window, start - drift, -1];
    let [low, high] = [0, list.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((list[middle] as Placed).position < target - SAME_PLACE_PX) low = middle + 1;
      else high = middle;
    }
    const distance = (at: number) => Math.abs((list[at]?.position ?? Infinity) - target);
    const nearest = distance(low - 1) < distance(low) ? low - 1 : low;
    return { shift: sign * nearest || 0, isExact: distance(nearest) <= SAME_PLACE_PX };
  }
}
