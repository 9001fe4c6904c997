// The slides of a carousel or a deck: siblings built alike, which the reader steps through one at a time.
import { attribute } from './dom.ts';
import type { Page, PageElement } from './nodes.ts';
import { childElements, closest, find, hasClass, rawText, textIn } from './query.ts';

const SHOW_NAME = /carousel|slide(?!-?(?:in|out|up|down|toggle))|swiper|slick|gallery|\bdeck\b|presentation|rotator/i;
const STEP_NAME = /(?:^|[^a-z])(?:next|prev(?:ious)?)(?![a-z])|[上下]一[张页个步]|^[‹›«»<>←→❮❯]$/i;
const COPY_NAME = /clone|duplicate/i;
/** Characters of text that a show may have around its slides. */
const MOST_FURNITURE = 200;
/** In characters, on average. */
const SHORTEST_SLIDE = 5;

const namesOf = (element: PageElement): string =>
  `${element.tag} ${element.id} ${element.className} ${attribute(element, 'aria-roledescription') ?? ''}`;

const classesOf = ({ className }: PageElement): string[] => className.split(/\s+/).filter(Boolean);

/** Returns a test for elements that are not shown. */
export function slideFinder(page: Page): (element: PageElement) => boolean {
  const shows = new Map<PageElement, Set<PageElement>>();

  function isStepper(element: PageElement): boolean {
    const href = element.tag === 'a' ? attribute(element, 'href') : null;
    // A link to the next page is no part of this one.
    if (element.size > 12 || (href && !/^(?:#|javascript:)/.test(href))) return false;
    const label = attribute(element, 'aria-label') ?? attribute(element, 'title') ?? '';
    const isControl = element.tag === 'a' || element.tag === 'button' || element.role === 'button';
    return [element.className, label, isControl ? textIn(page, element) : ''].some((name) => STEP_NAME.test(name));
  }

  function slidesIn(track: PageElement): PageElement[] {
    const children = childElements(track).filter((child) => child.breaksLine && child.end > child.index + 1);
    const sample = children[children.length >> 1];
    if (!sample || children.length < 2 || !track.parent) return [];
    // Classes also tell the state of a slide, so only one that most of them share is asked for.
    const isCommon = (name: string) =>
      2 * children.filter((child) => classesOf(child).includes(name)).length > children.length;
    const shared = classesOf(sample).filter(isCommon);
    const isAlike = (child: PageElement) =>
      child.tag === sample.tag &&
      (child.tag === 'section' ||
        (shared.length > 0
          ? shared.some((name) => hasClass(child, name))
          : /^(?:|active|current)$/.test(child.className)));
    const slides = children.filter(isAlike);
    if (slides.length < Math.max(2, 0.6 * children.length) || /^(?:p|tr|td|h\d)$/.test(sample.tag)) return [];
    const whole = slides.reduce((size, slide) => size + slide.size, 0);
    // A column of numbers is built alike too.
    if (whole < SHORTEST_SLIDE * slides.length) return [];
    const isFrame = (outer: PageElement) => outer.parent !== null && outer.size - whole <= MOST_FURNITURE;
    const isShow =
      slides.every((slide) => SHOW_NAME.test(namesOf(slide))) ||
      SHOW_NAME.test(namesOf(track)) ||
      // A deck's slide may be a stack of further slides.
      (track.tag === sample.tag && track.parent !== null && slidesOf(track.parent).has(track)) ||
      closest(
        track,
        (outer) =>
          isFrame(outer) &&
          (SHOW_NAME.test(namesOf(outer)) ||
            find(page, outer, (part) => isStepper(part) && !closest(part, (slide) => slides.includes(slide))) !==
              undefined),
        2,
      );
    return isShow ? slides : [];
  }

  function slidesOf(track: PageElement): Set<PageElement> {
    let slides = shows.get(track);
    if (!slides) {
      slides = new Set(slidesIn(track));
      shows.set(track, slides);
    }
    return slides;
  }

  return (element) => element.parent !== null && element.breaksLine && slidesOf(element.parent).has(element);
}

/** An endless carousel repeats its first and last slides at the other end. */
export function copiedSlides(page: Page): PageElement[] {
  const texts = new Map<PageElement, Set<string>>();
  const originalsIn = (track: PageElement) => {
    const originals =
      texts.get(track) ??
      new Set(
        childElements(track)
          .filter(({ className }) => !COPY_NAME.test(className))
          .map((slide) => rawText(page, slide)),
      );
    texts.set(track, originals);
    return originals;
  };
  return page.kinds
    .filter(({ className }) => COPY_NAME.test(className))
    .flatMap(({ elements }) => elements)
    .filter(
      (slide) =>
        slide.breaksLine && slide.size > 0 && slide.parent && originalsIn(slide.parent).has(rawText(page, slide)),
    );
}
