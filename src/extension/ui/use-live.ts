import { useEffect, useState } from 'preact/hooks';
import type { Events } from 'webextension-polyfill';

/** Keeps the result of `load` up to date, by loading again after each of `events`. Both must be constants. */
export function useLive<Value>(load: () => Promise<Value>, events: Events.Event<() => void>[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isLoading = false;
    let isStale = false;
    // A burst of events costs two loads, and answers cannot overtake each other.
    async function refresh(): Promise<void> {
      isStale = true;
      if (isLoading) return;
      isLoading = true;
      try {
        while (isStale) {
          isStale = false;
          setValue(await load());
        }
      } finally {
        isLoading = false;
      }
    }
    void refresh();
    for (const event of events) event.addListener(refresh);
    return () => {
      for (const event of events) event.removeListener(refresh);
    };
  }, [load, events]);
  return value;
}
