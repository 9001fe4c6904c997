import { useEffect, useState } from 'preact/hooks';
import { type Heartbeat, onHeartbeat } from '../progress.ts';

/** Defined while the tab is being collected. */
export function useHeartbeat(tabId: number): Heartbeat | undefined {
  const [latest, setLatest] = useState<Heartbeat>();
  useEffect(
    () => onHeartbeat((heartbeat, from) => from === tabId && setLatest(heartbeat.isDone ? undefined : heartbeat)),
    [tabId],
  );
  return latest;
}
