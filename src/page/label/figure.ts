// Tells a picture that illustrates the text from one that dresses the page.
import { attribute, boxOf, isLoaded } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { closest, find } from '../snapshot/query.ts';

const DRESSING =
  /(?<![a-z])(?:avatars?|gravatar|thumb(?:nail)?s?|logos?|banners?|badges?|icons?|hero|headshot|profile|author)(?![a-z])/i;
const IMAGE_FILE = /\.(?:avif|gif|jpe?g|png|svg|webp)(?:$|[?#/])/i;
const LARGEST_THUMBNAIL_PX = 160;
const LONGEST_CAPTION = 600;

const isCaption = ({ tag, className, size }: PageElement): boolean =>
  size > 0 && (tag === 'figcaption' || /caption/i.test(className));

export function illustrates(page: Page, image: PageElement, alt: string, source: string): boolean {
  const frame = closest(image.parent, ({ size }) => size > 0, 5);
  if (frame && frame.size <= LONGEST_CAPTION && find(page, frame, isCaption)) return true;

  const link = closest(image.parent, ({ tag }) => tag === 'a', 4);
  const href = link && attribute(link, 'href');
  if (href && !href.startsWith('#') && !IMAGE_FILE.test(href)) return false;
  const names = `${image.className} ${image.parent?.className} ${alt.length < 40 ? alt : ''} ${source.slice(-200).split('/').at(-1)}`;
  return !DRESSING.test(names) && !isSmall(page, image);
}

function isSmall(page: Page, image: PageElement): boolean {
  const stated = ['width', 'height']
    .map((name) => Number(attribute(image, name)?.replace('px', '')))
    .filter((size) => size > 1);
  const box = stated.length === 0 && isLoaded(image) ? boxOf(page, image) : undefined;
  const sizes = box ? [box.right - box.left, box.bottom - box.top] : stated;
  return sizes.length > 0 && Math.max(...sizes) <= LARGEST_THUMBNAIL_PX;
}
