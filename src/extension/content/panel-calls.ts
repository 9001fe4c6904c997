// What the review panel asks of the page.
import { analyze } from '../../convert.ts';
import { Failure } from '../failure.ts';
import type { SiteRules } from '../storage/site-rules.ts';
import { liveOptions } from './live-page.ts';
import { findMarked, type Mark, markElements } from './marks.ts';
import { pick, pressPickerKey } from './picker.ts';
import { highlight, type MarkChoice, markBlock, releaseReadings, reviewPage } from './review.ts';
import { rulesOn } from './rule-making.ts';
import { currentPage, elementsUnder } from './rules.ts';
import { watchPage } from './watch.ts';

const readPage = () => analyze(document, liveOptions()).page;

function touches(element: Element, selector: string): boolean {
  try {
    return Boolean(element.closest(selector) ?? element.querySelector(selector));
  } catch {
    return false;
  }
}

/** What restoring a marked part must undo: those of the `dropped` marks, and of the site's rules, that cover it. */
function dropsOver({ key, dropped, rules }: { key: number; dropped: number[]; rules: SiteRules }) {
  const page = readPage();
  const { elements } = findMarked(page, key);
  const overlaps = (other: Element) => elements.some((own) => own.contains(other) || other.contains(own));
  return {
    keys: dropped.filter((each) => findMarked(page, each).elements.some(overlaps)),
    overrules: {
      keep: [],
      drop: rules.drop.filter((selector) => elements.some((element) => touches(element, selector))),
      parts: rules.parts.filter((part) => part.kind === 'drop' && elementsUnder(page, part).some(overlaps)),
    },
  };
}

function rulesOfChoice({ kind, key, label }: MarkChoice & Mark) {
  const page = readPage();
  const { elements, hasSurplus } = findMarked(page, key);
  // Keeping a little more does no harm, but dropping more does.
  if (elements.length === 0 || (kind === 'drop' && hasSurplus)) throw new Failure('noElement');
  return { rules: rulesOn(page, elements, kind, label), page: currentPage() };
}

export const panelCalls = {
  reviewPage,
  markBlock,
  dropsOver,
  rulesOfChoice,
  highlight,
  pressPickerKey,
  async pickElement(hint: string) {
    const element = await pick(hint);
    return element && markElements([element]);
  },
};

export function listenForPanel(): void {
  chrome.runtime.onConnect.addListener((panel) => {
    const stopWatching = watchPage((route) => panel.postMessage(route));
    panel.onDisconnect.addListener(() => {
      stopWatching();
      pressPickerKey('Escape');
      releaseReadings();
    });
  });
}
