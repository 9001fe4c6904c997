// One capture: its limits, its clock, and what makes it stop.

export interface Limits {
  /** For the whole capture. */
  seconds: number;
  /** For a list that keeps growing at its lower end. */
  feedSeconds: number;
  /** Rows, lines or items of one widget. */
  items: number;
}

export const DEFAULT_LIMITS: Limits = { seconds: 60, feedSeconds: 4, items: 20_000 };

export interface Progress {
  unit: 'rows' | 'lines' | 'items' | 'sections';
  done: number;
  /** Only where the page states it. */
  total?: number | undefined;
}

export interface RunOptions {
  limits?: Partial<Limits> | undefined;
  /** Stops the capture, which then gives what it has. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** A covered window may draw no frames. */
const LONGEST_FRAME_MS = 120;
/** Putting the view back has to wait for the page too, after a stop. */
const WAIT_AFTER_STOP_MS = 250;

export class Run {
  readonly limits: Limits;
  readonly report: (progress: Progress) => void;
  /** What follows a click of the user's, in the address or the focus, is theirs. */
  hasUserClicked = false;
  readonly #view: Window;
  readonly #listening = new AbortController();
  readonly #signal: AbortSignal | undefined;
  readonly #deadline: number;
  #isStopped: boolean;

  constructor(document: Document, { limits, signal, onProgress }: RunOptions) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.report = onProgress ?? (() => {});
    this.#view = document.defaultView as Window;
    this.#signal = signal;
    this.#deadline = performance.now() + 1000 * this.limits.seconds;
    this.#isStopped = document.hidden;
    for (const type of ['wheel', 'touchmove', 'keydown', 'pointerdown', 'visibilitychange', 'pagehide']) {
      const stop = (event: Event) => {
        if (!event.isTrusted || !takesOver(event)) return;
        this.#isStopped = true;
        this.hasUserClicked ||= type === 'pointerdown';
      };
      this.#view.addEventListener(type, stop, { capture: true, passive: true, signal: this.#listening.signal });
    }
  }

  get msLeft(): number {
    return this.#isStopped || this.#signal?.aborted ? 0 : Math.max(this.#deadline - performance.now(), 0);
  }

  get isOver(): boolean {
    return this.msLeft === 0;
  }

  /** Resolves once the page has had a frame, with its scroll events and observers. */
  frame(): Promise<void> {
    // A hidden tab draws nothing, and its timers take a second each.
    if (this.#view.document.hidden) return Promise.resolve();
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_FRAME_MS);
      this.#view.requestAnimationFrame(() => {
        clearTimeout(timer);
        setTimeout(resolve);
      });
    });
  }

  /** Asks after each frame, and at least twice, however slow the frames are. */
  async until(isDone: () => boolean, patienceMs: number | (() => number)): Promise<boolean> {
    const start = performance.now();
    for (let frames = 1; ; frames++) {
      await this.frame();
      if (isDone()) return true;
      const patience = typeof patienceMs === 'number' ? patienceMs : patienceMs();
      const limit = this.isOver ? Math.min(patience, WAIT_AFTER_STOP_MS) : patience;
      if (this.#view.document.hidden || (frames > 1 && performance.now() - start > limit)) return false;
    }
  }

  close(): void {
    this.#listening.abort();
  }
}

/** The keys of our own shortcut may still be down, and a plain click only closes the popup. */
function takesOver(event: Event): boolean {
  if (event.type === 'keydown') {
    const { key, repeat } = event as KeyboardEvent;
    return !repeat && !/^(?:Alt|Shift|Control|Meta)$/.test(key);
  }
  if (event.type !== 'pointerdown') return true;
  const { offsetX, target } = event as PointerEvent;
  const { clientWidth } = target as Element;
  const isOnScrollBar = clientWidth > 0 && offsetX > clientWidth;
  return (
    isOnScrollBar ||
    (target as Element)
      .closest?.('a, button, input, select, textarea, summary, [role], [contenteditable]')
      ?.matches(':not([role=main], [role=log], [role=feed], [role=article], [role=region])') === true
  );
}
