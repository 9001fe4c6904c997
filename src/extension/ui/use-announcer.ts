import { useState } from 'preact/hooks';
import { causeOf } from '../failure.ts';
import { describeCause } from '../i18n.ts';

export interface Announcement {
  text: string;
  failed: boolean;
}

/** Runs an action; announces any words that it resolves to, or why it failed. */
export type Announce = (action: () => unknown) => Promise<void>;

export function useAnnouncer(): [Announcement | undefined, Announce] {
  const [announcement, setAnnouncement] = useState<Announcement>();
  async function announce(action: () => unknown): Promise<void> {
    // Cleared first, so that a screen reader hears a repeated message too.
    setAnnouncement(undefined);
    try {
      const text = await action();
      if (typeof text === 'string') setAnnouncement({ text, failed: false });
    } catch (error) {
      setAnnouncement({ text: describeCause(causeOf(error)), failed: true });
    }
  }
  return [announcement, announce];
}
