// Keeps the page's own answers to our steps from doing harm.
import { cleanRemoved } from '../document/clean.ts';
import { type Captured, contentOf, place } from '../page/captured.ts';
import { type Gap, isScrollGap } from '../page/gaps/gap.ts';
import type { Run } from './run.ts';

const LEAST_ARTICLE = 300;

export function guardPage(document: Document, gaps: Gap[], run: Run): { close(captured: Captured): void } {
  const listening = new AbortController();
  const { navigation } = document.defaultView as { navigation?: EventTarget };
  // A script may answer a press, or a scroll, with another address or an entry in the history.
  navigation?.addEventListener(
    'navigate',
    (event) => {
      if (!(event as Event & { userInitiated: boolean }).userInitiated && !run.hasUserClicked) event.preventDefault();
    },
    { signal: listening.signal },
  );

  const titles = new Set(document.querySelectorAll('h1'));
  const articles = new Set(document.querySelectorAll('article'));
  const lists = gaps.filter(isScrollGap).flatMap(({ track }) => (track.size > 0 ? track.dom : []));
  const hasScrolled = gaps.some(isScrollGap);
  return {
    close(captured) {
      listening.abort();
      if (!hasScrolled || titles.size === 0) return;
      // Nearing the end of a story may load the next, which has a title of its own.
      for (const title of document.querySelectorAll('h1')) {
        if (
          titles.has(title) ||
          lists.some((list) => list.contains(title) && ![...titles].some((own) => list.contains(own)))
        )
          continue;
        let story: Element = title;
        const isOld = (outer: Element) =>
          [...titles].some((own) => outer.contains(own)) || articles.has(outer as HTMLElement);
        while (story.parentElement && !isOld(story.parentElement)) story = story.parentElement;
        if ([...titles].some((own) => own.isConnected) && (story.textContent?.length ?? 0) > LEAST_ARTICLE)
          place(captured, story, 'instead', {
            ...contentOf([]),
            removed: [{ reason: 'related', text: cleanRemoved(title.textContent ?? '') }],
          });
      }
    },
  };
}
