// When a page that scripts draw is ready to be read.
import { pause } from './guest.ts';

export const DRAWING_LIMIT_MS = 15_000;
const POLL_MS = 100;
const QUIET_MS = 500;
/** A page that polls its server is never idle, and one that shows next to nothing may be waiting on a timer. */
const PATIENT_MS = 4000;
const NEARLY_BLANK = 40;

/** Runs in the page. */
// biome-ignore lint/performance/useDomNodeTextContent: scripts and hidden text must not count
const sizeOfText = () => (document.readyState === 'loading' ? 0 : (document.body?.innerText.length ?? 0));

/** Waits until the page's text has stopped changing. `probe` runs a function in the page. */
export async function awaitDrawing(
  probe: (func: () => number) => Promise<number>,
  isFetching: () => boolean,
  signal: AbortSignal,
  hasLeft: () => boolean,
): Promise<void> {
  const start = Date.now();
  let [size, changedAt, busyAt] = [0, start, start];
  while (Date.now() - start < DRAWING_LIMIT_MS && !hasLeft()) {
    await pause(POLL_MS, signal);
    signal.throwIfAborted();
    const latest = await probe(sizeOfText);
    const now = Date.now();
    if (latest !== size) [size, changedAt] = [latest, now];
    if (isFetching()) busyAt = now;
    const isQuiet = size >= NEARLY_BLANK && now - Math.max(changedAt, busyAt) >= QUIET_MS;
    if (isQuiet || (size > 0 && now - changedAt >= PATIENT_MS * (isFetching() ? 2 : 1))) return;
  }
}
