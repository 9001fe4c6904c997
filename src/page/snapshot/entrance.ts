// Pages fade and slide things in as the reader scrolls or steps on. Until then they keep their place, unseen.
import { attribute, styleOf } from './dom.ts';
import { isElement, type Page, type PageElement } from './nodes.ts';
import { nextSibling, previousSibling } from './query.ts';
import { isPlaying } from './view.ts';

const NAMES = /anim|reveal|fade|\bwow\b|elementor-invisible/i;
const MARKS = ['data-aos', 'data-w-id', 'data-animate', 'data-sal', 'data-scroll', 'data-fragment-index'];
const ENTERING = /all|opacity|transform|translate|scale|clip-?path|filter|visibility/i;
/** In pixels. */
const LONGEST_SLIDE = 400;

export const isMarkedToEnter = (element: PageElement): boolean =>
  NAMES.test(element.className) || MARKS.some((name) => attribute(element, name) !== null);

/** For an element that is transparent, invisible or shrunk. */
export function awaitsEntrance(page: Page, element: PageElement, isTransparent: boolean): boolean {
  const read = (property: string, of = element) => styleOf(page, of, property);
  if (/absolute|fixed/.test(read('position'))) return false;
  if (page.hasLayout && isPlaying(element.dom, ENTERING)) return true;
  // Words come in one after another. A single one that waits in its line is a permalink or a "Copied!".
  const hasTwin = (step: typeof nextSibling) => {
    const other = step(page, element);
    return other !== undefined && isElement(other) && other.kind === element.kind;
  };
  if (
    !element.breaksLine &&
    !hasTwin(nextSibling) &&
    !hasTwin(previousSibling) &&
    element.size !== element.parent?.size
  )
    return false;
  if (isMarkedToEnter(element)) return true;
  if (!isTransparent) return false;

  const transition = (of: PageElement) => `${read('transition-property', of)} ${read('transition-duration', of)}`;
  const isEased = page.hasLayout
    ? ENTERING.test(transition(element)) &&
      /[1-9]/.test(read('transition-duration')) &&
      // A transition that the whole site has says nothing of this element.
      transition(element) !== transition(page.root)
    : ENTERING.test(read('transition'));
  const transform = read('transform');
  const isPoised =
    !/^(?:none|matrix\(1, 0, 0, 1, 0, 0\))?$/.test(transform) &&
    (transform.match(/[\d.]+/g) ?? []).every((size) => Number(size) <= LONGEST_SLIDE);
  return isEased || isPoised || read('will-change').includes('opacity');
}
