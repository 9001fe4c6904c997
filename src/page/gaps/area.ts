// The part of a page in which gaps matter.
import type { Analysis } from '../analysis.ts';
import { Place } from '../places.ts';
import type { PageReading } from '../read.ts';
import { contains, type PageElement } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import type { Area } from './gap.ts';

const NEAR_BLOCKS = 4;
const CHROME_TAGS = /^(?:nav|aside|dialog)$/;
const CHROME_ROLES =
  /^(?:navigation|banner|contentinfo|complementary|search|toolbar|menu(?:bar)?|listbox|(?:alert)?dialog)$/;
const NOISE = /^(?:navigation|breadcrumb|header|footer|cookie|dialog|related|share|advert|signup|sidebar)$/;
/** A preview or a copy has its whole text elsewhere in the page. */
const UNWANTED: number[] = [Place.ruledOut, Place.preview, Place.copy];

const isMainLandmark = ({ tag, role }: PageElement) => tag === 'main' || role === 'main';
export const isInChrome = (element: PageElement): boolean =>
  closest(element, ({ tag, role }) => CHROME_TAGS.test(tag) || CHROME_ROLES.test(role)) !== undefined;

/** All of a part that was read on its own, but for its menus and toolbars. */
export function wholeArea(reading: PageReading): Area {
  const holds = (element: PageElement) => !isInChrome(element);
  return { ...reading, top: reading.page.root, holds, adjoins: holds, follows: holds };
}

export function mainArea(analysis: Analysis, places: Uint8Array): Area {
  const { page, constructs, blocks, verdicts } = analysis;
  const isKept = (at: number) => places[at] === Place.main || places[at] === Place.doubtful;
  const first = blocks.find(({ index }) => isKept(index));
  const last = blocks.findLast(({ index }) => isKept(index));
  const around = first && last && closest(first.element, (outer) => contains(outer, last.first));
  const top =
    (around && (closest(around, isMainLandmark) ?? around)) ?? page.elements.find(isMainLandmark) ?? page.root;

  /** The index of the first block that starts at or after a node. */
  function blockFrom(node: number): number {
    let [low, high] = [0, blocks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((blocks[middle]?.first.index ?? Infinity) < node) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function isKeptWithin(element: PageElement, reach: number): boolean {
    const end = Math.min(blockFrom(element.end) + reach, blocks.length);
    for (let at = Math.max(blockFrom(element.index) - reach, 0); at < end; at++) if (isKept(at)) return true;
    return false;
  }

  function holds(element: PageElement): boolean {
    // An inline control's block starts before it.
    const own = Math.min(
      blockFrom(element.index),
      ...element.children.slice(0, 3).flatMap(({ block }) => (block < 0 ? [] : block)),
    );
    if (isKeptWithin(element, 0) || (element.size > 0 && isKept(own))) return true;
    if (element.size > 0 && (UNWANTED.includes(places[own] as number) || NOISE.test(verdicts[own]?.reason ?? '')))
      return false;
    if (places[own] === Place.outsideRoot || isInChrome(element)) return false;
    if (!first || !last || (top !== page.root && contains(top, element))) return contains(top, element);
    return (own > first.index && own <= last.index) || isKeptWithin(element, 1);
  }

  const adjoins = (element: PageElement, reach = NEAR_BLOCKS) => holds(element) && isKeptWithin(element, reach);
  const follows = ({ index }: PageElement) => [1, 2].some((back) => isKept(blockFrom(index) - back));
  return { page, constructs, blocks, top, holds, adjoins, follows };
}
