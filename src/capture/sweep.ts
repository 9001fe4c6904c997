// Steps through a widget from where the user is to both of its ends, and comes back.
import type { Changes } from './changes.ts';
import { isLoading } from './dom.ts';
import { type Direction, type Entry, type Merged, type Placed, Sequence } from './merge.ts';
import type { Progress, Run } from './run.ts';
import type { Scroller, Span } from './scroller.ts';

export type Sighting = Span & Omit<Placed, 'position'>;

export interface Widget<Seen extends Sighting, Value> {
  track(): Element;
  scroller: Scroller;
  changes: Changes;
  unit: Progress['unit'];
  /** How many items the page says there are. */
  total?: number | undefined;
  isWindowed: boolean;
  /** More may load at either end. */
  mayGrow: boolean;
  /** Waits for what is in view to be drawn. A brief look only has to tell where the widget is. */
  look(hasMoved: boolean, isBrief?: boolean): Promise<Seen[]>;
  /** Must read them all before it first waits: their elements will be used again. */
  read(seen: Seen[]): Value[] | Promise<Value[]>;
}

/** `cut` is by a limit or a stop; `endless` by a list that went on growing. */
export type Ending = 'whole' | 'cut' | 'endless';

export interface Swept<Value> {
  entries: Entry<Value>[];
  start: Ending;
  end: Ending;
  /** How many items are in the page afterwards. */
  drawn: number;
}

const GROWTH_MS = 900;
const SLOW_GROWTH_MS = 4000;
const RETRIES = 4;
const RETURN_STEPS = 10;
const NUDGE_PX = 60;

export async function sweep<Seen extends Sighting, Value>(
  widget: Widget<Seen, Value>,
  run: Run,
): Promise<Swept<Value>> {
  const { scroller, changes } = widget;
  const sequence = new Sequence<Value>();
  let window: (Seen & Placed)[] = [];
  /** Where the widget was last known to be, in the positions of the entries. */
  let place = 0;
  let slowestGrowth = 0;
  /** Until a step overshoots, the widget is trusted to draw as far behind the view as it does now. */
  let drawsBehind = true;

  async function look(hasMoved: boolean, isBrief = false): Promise<void> {
    const seen = await widget.look(hasMoved, isBrief);
    const origin = scroller.origin();
    window = seen.map((item) => ({ ...item, position: item.top - origin }));
  }

  function step(px: number): void {
    changes.take();
    scroller.scrollBy(px);
  }

  /** The window's index among the entries. It also tells the scroller how far it really went. */
  function locate(): number | undefined {
    const shift = sequence.locate(window);
    if (shift === undefined) return undefined;
    const at = Math.max(-shift, 0);
    const now =
      (sequence.entries[at + shift] as Placed).position -
      (window[at] as Span).top +
      scroller.frame.getBoundingClientRect().top;
    if (scroller.learn) {
      const before = scroller.origin();
      scroller.learn(now - place);
      for (const item of window) item.position += before - scroller.origin();
    }
    place = now;
    return shift;
  }

  async function take({ unread, added }: Merged<Value>): Promise<number> {
    const values = await widget.read([...unread.keys()].map((at) => window[at] as Seen));
    for (const [at, entry] of [...unread.values()].entries()) entry.value = values[at] as Value;
    if (added > 0) run.report({ unit: widget.unit, done: sequence.entries.length, total: widget.total });
    return added;
  }

  /** Steps back until the window overlaps what is known. Returns how many items it added. */
  async function merge(direction: Direction, distance: number): Promise<number> {
    for (let retry = 0; window.length > 0; retry++) {
      // Back where the step began, only a change of all the items explains that none is known.
      if (retry === RETRIES / 2 && sequence.locate(window) === undefined) sequence.isTicking = true;
      locate();
      const merged = sequence.add(window);
      if (merged) return take(merged);
      drawsBehind = false;
      if (distance === 0 || run.isOver) break;
      step(retry < RETRIES ? -distance / 2 : (RETRIES * distance) / 2);
      await look(true);
      if (retry === RETRIES) break;
    }
    return window.length > 0 ? take(sequence.add(window) ?? sequence.attach(window, direction)) : 0;
  }

  /** As far as leaves the last two items drawn. */
  function strideTo(direction: Direction): number {
    const view = scroller.view();
    const height = view.bottom - view.top;
    const [edge, inner] = direction > 0 ? [window.at(-1), window.at(-2)] : [window[0], window[1]];
    if (!edge) return direction * 0.8 * height;
    const stride =
      direction > 0
        ? Math.max((inner ?? edge).top, edge.bottom - height / 2) - view.top
        : view.bottom - Math.min((inner ?? edge).bottom, edge.top + height / 2);
    const behind = direction > 0 ? view.top - (window[1]?.top ?? view.top) : (window.at(-2)?.bottom ?? 0) - view.bottom;
    const extra = drawsBehind && widget.isWindowed ? Math.min(Math.max(behind, 0), height) : 0;
    // What lies beyond the widget is not ours to load.
    const { top, bottom } = widget.track().getBoundingClientRect();
    const room = !scroller.isPage
      ? Infinity
      : direction > 0
        ? bottom - view.bottom + height / 3
        : view.top - top + height / 3;
    return direction * Math.max(Math.min(stride > 20 ? stride + extra : 0.6 * height, room), 0);
  }

  function isAtEnd(direction: Direction): boolean {
    const [view, track] = [scroller.view(), widget.track().getBoundingClientRect()];
    const isPast = direction > 0 ? track.bottom < view.bottom - 1 : track.top > view.top + 1;
    return scroller.isAtEnd(direction) || (isPast && scroller.isPage);
  }

  /** Waits at an end for more to load there. */
  async function grow(direction: Direction): Promise<number> {
    const start = performance.now();
    // Some scrollers cannot tell where they end.
    const showsEnd = isAtEnd(direction);
    // A loader may wait for a scroll event, and none comes at the very end.
    step(-direction * NUDGE_PX);
    await run.frame();
    step(direction * NUDGE_PX);
    const patience = () =>
      isLoading(widget.track().parentElement ?? widget.track())
        ? SLOW_GROWTH_MS
        : Math.max(GROWTH_MS, 3 * slowestGrowth);
    while (
      await run.until(
        () => changes.take(),
        () => patience() - (performance.now() - start),
      )
    ) {
      await changes.quiet(run);
      await look(false);
      const added = await merge(direction, 0);
      if (added > 0) slowestGrowth = Math.max(slowestGrowth, performance.now() - start);
      if (added > 0 || (showsEnd && !isAtEnd(direction))) return added || -1;
      if (run.isOver || performance.now() - start > patience()) break;
    }
    return 0;
  }

  async function travel(direction: Direction, msAllowed: number, mayGrow: boolean): Promise<Ending> {
    const deadline = performance.now() + msAllowed;
    let firstGrowth = Infinity;
    for (let idle = 0; ; ) {
      // A count is not trusted to the last row: some leave out the header, though ARIA counts it.
      const isCounted = widget.total !== undefined && sequence.entries.length >= widget.total;
      const hasEnded = isAtEnd(direction) || idle > (scroller.isScripted ? 1 : isCounted ? 0 : 200);
      if (hasEnded && (isCounted || !mayGrow)) return 'whole';
      if (run.isOver || performance.now() > deadline || sequence.entries.length >= run.limits.items) return 'cut';
      // A history has a first turn, and a counted list a last item. A feed has neither.
      if (direction > 0 && !widget.total && performance.now() - firstGrowth > 1000 * run.limits.feedSeconds)
        return 'endless';
      const height = scroller.frame.scrollHeight;
      const undrawn = widget.track().getBoundingClientRect().bottom - (window.at(-1)?.bottom ?? 0);
      let added: number;
      if (hasEnded) {
        added = await grow(direction);
        if (added === 0)
          return run.isOver
            ? 'cut'
            : isLoading(widget.track().lastElementChild ?? widget.track()) && direction > 0
              ? 'cut'
              : 'whole';
      } else {
        const [distance, before] = [strideTo(direction), window[0]];
        step(distance);
        await look(true);
        added = await merge(direction, distance);
        if (window[0]?.top !== before?.top && scroller.isScripted) idle = -1;
      }
      // Far from the end, a change of height only corrects an estimate.
      const { scrollTop, clientHeight, scrollHeight } = scroller.frame;
      const isNearEnd = scroller.isPage ? undrawn < clientHeight / 2 : scrollTop + 2 * clientHeight > height;
      const hasGrown = hasEnded || (mayGrow && isNearEnd && scrollHeight > height);
      if (added > 0 && hasGrown) firstGrowth = Math.min(firstGrowth, performance.now());
      idle = added > 0 ? 0 : idle + 1;
    }
  }

  /** Offsets are no guide once items have been measured or prepended, so this steers by the item itself. */
  async function returnTo(anchor: Entry<Value>, offset: number): Promise<void> {
    for (let tries = 0, nearest = Infinity; tries < RETURN_STEPS; tries++) {
      const shift = locate();
      const top = scroller.isPage ? offset : scroller.frame.getBoundingClientRect().top + offset;
      const at = Math.max(-(shift ?? 0), 0);
      const drawn = shift === undefined ? undefined : window[sequence.entries.indexOf(anchor) - shift];
      const [seen, known] = [window[at], shift === undefined ? undefined : sequence.entries[at + shift]];
      const now =
        drawn?.top ??
        (seen && known
          ? seen.top + anchor.position - known.position
          : scroller.origin() + anchor.position - sequence.drift);
      if (Math.abs(now - top) < 1 || (drawn && scroller.isAtEnd(now > top ? 1 : -1))) return;
      // A list that unloads its far end comes back a page at a time.
      if (Math.abs(now - top) < nearest - scroller.frame.clientHeight) [tries, nearest] = [0, Math.abs(now - top)];
      step(now - top);
      await look(true, true);
    }
  }

  await look(false);
  // A widget far from the view has drawn nothing near it.
  for (let tries = 0; window.length === 0 && tries < RETRIES; tries++) {
    const [view, { top, bottom }] = [scroller.view(), widget.track().getBoundingClientRect()];
    step(top > view.top ? top - view.top : Math.min(bottom - view.bottom, 0));
    await look(true);
  }
  if (window.length === 0) return { entries: [], start: 'whole', end: 'whole', drawn: 0 };
  await take(sequence.add(window) as Merged<Value>);
  locate();
  const at = Math.max(
    window.findIndex(({ top }) => top >= scroller.view().top),
    0,
  );
  const anchor = sequence.entries[at] as Entry<Value>;
  const offset = (window[at] as Span).top - (scroller.isPage ? 0 : scroller.frame.getBoundingClientRect().top);
  // The page has had its chance to load more at an end where the user already is.
  const [isAtStart, isAtBottom] = [isAtEnd(-1), scroller.isAtEnd(1)];

  let [start, end]: Ending[] = ['cut', 'cut'];
  try {
    end = await travel(
      1,
      isAtStart ? Infinity : run.msLeft / 2,
      widget.mayGrow && (!isAtBottom || isLoading(widget.track())),
    );
    if (!isAtStart) await returnTo(anchor, offset);
    start = isAtStart ? 'whole' : await travel(-1, Infinity, widget.mayGrow);
  } finally {
    await returnTo(anchor, offset);
  }
  return { entries: sequence.entries, start, end, drawn: window.length };
}
