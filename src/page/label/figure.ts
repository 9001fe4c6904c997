// Tells a picture that illustrates the text from one that dresses the page.
import { attribute, boxOf, isLoaded } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { closest, find } from '../snapshot/query.ts';

const DRESSING =
  /(?<![a-z])(?:avatars?|gravatar|thumb(?:nail)?s?|logos?|banners?|badges?|icons?|hero|headshot|profile|author)(?![a-z])/i;
const IMAGE_FILE = /\.(?:avif|gif|jpe?g|png|svg|webp)(?:$|[?#/])/i;
const POINTER =
  /[:：]\s*$|\b(?:below|following|figure|fig\.|screenshot|diagram|chart|graph|shown)(?![a-z])|[如下截见]图|图 ?\d|如下|所示/i;
const LARGEST_THUMBNAIL_PX = 160;
/** In nodes. */
const LARGEST_FIGURE = 200;
const LONGEST_CAPTION = 600;

const isCaption = ({ tag, className, size }: PageElement): boolean =>
  size > 0 && (tag === 'figcaption' || /caption/i.test(className));

export function illustrates(page: Page, image: PageElement, alt: string, source: string): boolean {
  const frame = closest(image.parent, ({ size }) => size > 0, 5);
  if (
    frame &&
    frame.size <= LONGEST_CAPTION &&
    frame.end - frame.index <= LARGEST_FIGURE &&
    find(page, frame, isCaption)
  )
    return true;

  const link = closest(image.parent, ({ tag }) => tag === 'a', 4);
  const href = link && attribute(link, 'href');
  if (href && !href.startsWith('#') && !IMAGE_FILE.test(href)) return false;
  const names = `${image.className} ${image.parent?.className} ${alt.length < 40 ? alt : ''} ${source.slice(-200).split('/').at(-1)}`;
  if (DRESSING.test(names) || isSmall(page, image)) return false;
  const isDescribed = /\S \S|[\u3040-\ud7ff]{2}/.test(alt);
  return isDescribed || closest(image, ({ tag }) => tag === 'figure', 4) !== undefined || isReferredTo(page, image);
}

/** The sentence before it points at it, as a tutorial does at a screenshot; or the page is little else. */
function isReferredTo({ nodes, root }: Page, image: PageElement): boolean {
  const before = nodes
    .slice(Math.max(0, image.index - 20), image.index)
    .findLast(({ text, size, hidden }) => text && size > 0 && !hidden);
  return root.size < LONGEST_CAPTION || POINTER.test(before?.text?.slice(-160) ?? '');
}

function isSmall(page: Page, image: PageElement): boolean {
  const stated = ['width', 'height']
    .map((name) => Number(attribute(image, name)?.replace('px', '')))
    .filter((size) => size > 1);
  const box = stated.length === 0 && isLoaded(image) ? boxOf(page, image) : undefined;
  const sizes = box ? [box.right - box.left, box.bottom - box.top] : stated;
  return sizes.length > 0 && Math.max(...sizes) <= LARGEST_THUMBNAIL_PX;
}
