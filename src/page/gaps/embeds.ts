// Frames from other origins, and pictures of text: both stand in the main content, and neither can be read from it.
import { cleanUrl } from '../../document/url.ts';
import { attribute, boxOf, styleOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { closest, elementsOfKind, squash, textIn } from '../snapshot/query.ts';
import { warning } from '../warnings.ts';
import type { Area, EmbedGap } from './gap.ts';

const SMALLEST = { width: 240, height: 120 };
const ADVERT = /(?:^|[^a-z])ads?(?:[^a-z]|$)|advert|doubleclick|captcha/i;
/** The standard sizes of banners that are large enough to count. */
const ADVERT_SIZE = /^(?:300x(?:250|600)|336x280|250x250|970x250|320x480)$/;
const ADVERT_LABEL = /^\W*(?:advertisement|sponsored|anzeige|广告)\W*$/i;
/** A longer query is a player's or a widget's settings. */
const LONGEST_ADDRESS = 160;

export function findEmbeds(area: Area, baseUrl: string): EmbedGap[] {
  const { page } = area;
  const embeds = elementsOfKind(page, ({ tag }) => tag === 'iframe' || tag === 'frame' || tag === 'canvas');
  const noted = new Set<PageElement | null>();
  return embeds.flatMap((element): EmbedGap[] => {
    if (element.hidden || element.size > 0 || !isLarge(page, element)) return [];
    if (!(area.adjoins(element, 1) || page.root.size < 500)) return [];
    if (element.tag === 'canvas') {
      // A chart is often several canvases, one over another.
      if (!isPicture(page, element) || noted.has(element.parent)) return [];
      noted.add(element.parent);
      const named = closest(element, (outer) => outer.size === 0 && attribute(outer, 'aria-label') !== null, 2);
      const label = squash((named && attribute(named, 'aria-label')) ?? '');
      return [{ kind: 'canvas', element, before: [], after: [warning('canvas', label)] }];
    }
    const source = attribute(element, 'src') ?? '';
    const address = source && URL.parse(source, baseUrl || undefined)?.href;
    // A frame of this origin has been read, and was empty.
    if (element.children.length > 0 && URL.parse(address ?? '')?.origin === URL.parse(baseUrl)?.origin) return [];
    if (!address || !/^https?:/.test(address) || isAdvert(page, element, source)) return [];
    const clean = cleanUrl(address);
    const shown = clean.length > LONGEST_ADDRESS ? clean.replace(/[?#].*/, '') : clean;
    return [{ kind: 'frame', element, before: [], after: [warning('foreign-frame', shown)] }];
  });
}

export const captionTracks = (recording: Element): TextTrack[] =>
  Array.from((recording as Partial<HTMLMediaElement>).textTracks ?? []).filter(
    ({ kind }) => kind === 'captions' || kind === 'subtitles',
  );

export function findCaptions(area: Area): EmbedGap[] {
  const { page } = area;
  return elementsOfKind(page, ({ tag }) => tag === 'video' || tag === 'audio')
    .filter((element) => !element.hidden && captionTracks(element.dom).length > 0)
    .filter(
      (element) =>
        (element.tag === 'audio' || isLarge(page, element)) &&
        (area.adjoins(element) || area.holds(element) || page.root.size < 500),
    )
    .map((element) => ({ kind: 'captions', element, before: [], after: [warning('captions')] }));
}

function isAdvert(page: Page, frame: PageElement, source: string): boolean {
  const box = boxOf(page, frame);
  const wrapper = closest(frame, ({ size }) => size > 0, 3);
  const isNamed = ({ id, className, size }: PageElement) => size < 20 && ADVERT.test(`${id} ${className}`);
  return (
    ADVERT.test(source) ||
    closest(frame, isNamed, 3) !== undefined ||
    (wrapper !== undefined && wrapper.size < 20 && ADVERT_LABEL.test(textIn(page, wrapper))) ||
    (box !== undefined && ADVERT_SIZE.test(`${frame.dom.clientWidth}x${frame.dom.clientHeight}`))
  );
}

function isLarge(page: Page, element: PageElement): boolean {
  const box = boxOf(page, element);
  if (!box) return !page.hasLayout && element.tag !== 'canvas';
  return box.right - box.left >= SMALLEST.width && box.bottom - box.top >= SMALLEST.height;
}

/** Not a backdrop, and not what a layer of text lies over. */
function isPicture(page: Page, canvas: PageElement): boolean {
  const own = boxOf(page, canvas);
  const holder = closest(canvas, ({ size }) => size > 0);
  const outer = holder && boxOf(page, holder);
  const isBehindText = own && outer && outer.bottom - outer.top < own.bottom - own.top + 20;
  return (
    !isBehindText &&
    styleOf(page, canvas, 'position') !== 'fixed' &&
    !closest(canvas, ({ construct }) => construct !== null && construct !== 'callout')
  );
}
