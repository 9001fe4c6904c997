import type { ClipWarning } from '../clip.ts';

/** Most pages finish within this. One stalled script, or a streamed reply, can keep a page loading for ever. */
const PARSING_WAIT_MS = 1000;

/** Gives a loading page a moment, and warns if that was not enough. */
export async function awaitParsing(): Promise<ClipWarning[]> {
  const isParsing = () => document.readyState === 'loading';
  if (isParsing()) {
    await new Promise((resolve) => {
      document.addEventListener('DOMContentLoaded', resolve, { once: true });
      setTimeout(resolve, PARSING_WAIT_MS);
    });
  }
  return isParsing() ? [{ code: 'loading', values: [] }] : [];
}
