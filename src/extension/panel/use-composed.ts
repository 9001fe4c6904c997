import { useEffect, useRef, useState } from 'preact/hooks';
import { onHeartbeat } from '../progress.ts';
import { type Collecting, gather } from '../tab/collect.ts';
import type { Announce } from '../ui/use-announcer.ts';
import { useAsync } from '../ui/use-async.ts';
import { type Composed, compose, requestOf, type Sources } from './compose.ts';

/** `isHeld` says that the user may have copied something else while the page was being collected. */
export type Action = (composed: Composed, isHeld: boolean) => Promise<string> | string;

/** The focus takes a beat or two to pass between the page and the panel. */
const MOST_BEATS_AWAY = 3;

async function collect(sources: Sources, { isUnfinished, frames }: Composed, collecting: Collecting) {
  const { page, settings, additions } = sources;
  // What was added last time no longer shows as missing.
  const found = {
    isUnfinished: isUnfinished || Boolean(additions?.isCollected),
    frames: [...frames, ...Object.keys(additions?.frames ?? {})],
  };
  let beatsAway = 0;
  const stopListening = onHeartbeat(({ hasFocus }) => {
    if (!hasFocus && !document.hasFocus()) beatsAway++;
  });
  const options = { collecting: settings.collects ? collecting : 'none' } as const;
  const gathered = await gather(page, await requestOf(sources), found, options).finally(stopListening);
  return { additions: gathered.additions, isHeld: gathered.hasCopied || beatsAway > MOST_BEATS_AWAY };
}

/**
 * Keeps the panel's text up to date. Whatever the user asks for waits for the next reading, so it is never of an
 * older page, choice or budget. A page that changes by itself is only read: it is not scrolled, and nothing is copied.
 */
export function useComposed(given: Omit<Sources, 'additions'>, announce: Announce) {
  const [additions, setAdditions] = useState<Sources['additions']>();
  const [isCollecting, setCollecting] = useState(false);
  const [refreshes, setRefreshes] = useState(0);
  const sources = { ...given, additions };
  const inputs = [...Object.values(sources), isCollecting, refreshes];
  const { value: result, cause, pending } = useAsync(() => (isCollecting ? undefined : compose(sources)), inputs);
  const due = useRef<{ action: Action; collecting: Collecting; isHeld?: boolean }>(undefined);

  useEffect(() => {
    const wish = due.current;
    if (pending || !wish) return;
    due.current = undefined;
    void announce(async () => {
      if (!result) return undefined;
      const { action, collecting, isHeld = false } = wish;
      const isWhole = !additions && !result.isUnfinished && result.frames.length === 0;
      if (isWhole || (collecting === 'earlier' && additions)) return action(result, isHeld);
      setCollecting(true);
      try {
        const collected = await collect(sources, result, collecting === 'earlier' ? 'usual' : collecting);
        setAdditions(collected.additions);
        // What the user asked for meanwhile comes first.
        due.current = { action: due.current?.action ?? action, collecting: 'earlier', isHeld: collected.isHeld };
      } finally {
        setCollecting(false);
      }
      return undefined;
    });
  }, [pending, result]);

  return {
    result,
    cause,
    isCollecting,
    /** For an action that follows a change to the sources. */
    afterChange(action: Action, collecting: Collecting = 'earlier'): void {
      due.current = { action, collecting };
    },
    refresh: () => setRefreshes((count) => count + 1),
  };
}
