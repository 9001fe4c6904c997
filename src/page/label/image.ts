import { attribute, boxOf, isLoaded, markupIn, svgTitle } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { childElements, hasWords, nextSibling, squash } from '../snapshot/query.ts';
import type { Context, Handler } from './context.ts';
import { resolveUrl } from './link.ts';

const LARGEST_ICON_PX = 32;
const LAZY_SOURCES = [
  'data-src',
  'data-original',
  'data-lazy-src',
  'data-actualsrc',
  'data-original-src',
  'data-lazy',
  'data-echo',
  'data-url',
  'zoomfile',
  'file',
];
const SOURCE_SETS = ['data-srcset', 'data-lazy-srcset', 'srcset'];
const PLACEHOLDER =
  /^(?:data:|about:|$)|(?:spacer|blank|pixel|transparent|placeholder|loading|lazy|1x1)[\w-]*\.(?:gif|png|svg)/i;
const ICON_NAME = /avatar|emoji|emoticon|smil(?:ey|ie)|(?:^|[\s_-])icon(?:$|[\s_-])/i;
const FILE_NAME_AS_ALT = /^(?:image|img|photo|picture|图片|图|在这里插入图片描述|\S+\.(?:png|jpe?g|gif|webp|svg))$/i;

export const image: Handler = (element, flow, context) => {
  const given = squash(attribute(element, 'alt') ?? attribute(element, 'title') ?? '');
  const alt = FILE_NAME_AS_ALT.test(given) ? '' : given;
  const source = sourceOf(context.page, element);
  if (isIcon(element, source, context)) {
    // An emoji drawn as a picture is still a word of its sentence.
    if ((alt.length <= 16 && !hasWords(alt)) || /^:\w+:$/.test(alt)) flow.text(alt);
  } else if (source || alt) {
    flow.inline({
      type: 'image',
      alt,
      url: source && !source.startsWith('data:') ? resolveUrl(source, element, context) : source,
    });
  }
};

/** A chart says what it shows only in its label. */
export const drawing: Handler = (element, flow, context) => {
  if (element.size > 0) {
    context.visitChildren(element, flow);
    return;
  }
  // An icon with no stylesheet is drawn as large as a chart, so only a stated width tells them apart.
  const isChart = Number.parseFloat(attribute(element, 'width') ?? '') > 4 * LARGEST_ICON_PX;
  const alt = isChart ? squash(attribute(element, 'aria-label') ?? svgTitle(element)) : '';
  if (alt) flow.inline({ type: 'image', alt, url: '' });
};

export const recording: Handler = (element, flow, context) => {
  const source = attribute(element, 'src');
  if (!source || attribute(element, 'controls') === null) return;
  flow.marked({ type: 'link', url: resolveUrl(source, element, context) }, () =>
    flow.text(element.tag === 'video' ? 'Video' : 'Audio'),
  );
};

function sourceOf(page: Page, image: PageElement): string {
  for (const name of LAZY_SOURCES) {
    const source = attribute(image, name)?.trim();
    if (source && /[/.]/.test(source) && !PLACEHOLDER.test(source)) return source;
  }
  const source = attribute(image, 'src')?.trim() ?? '';
  if (!PLACEHOLDER.test(source.slice(0, 500))) return source;
  const holders = image.parent?.tag === 'picture' ? [image, ...childElements(image.parent)] : [image];
  const set = holders
    .flatMap((holder) => SOURCE_SETS.map((name) => attribute(holder, name)))
    .find((value) => value && !value.startsWith('data:'));
  if (set) return largestIn(set);
  const fallback = nextSibling(page, image);
  const inFallback = fallback?.tag === 'noscript' ? /\ssrc=["']([^"']+)/.exec(markupIn(fallback))?.[1] : undefined;
  return inFallback?.replaceAll('&amp;', '&') ?? (source.startsWith('data:') ? source : '');
}

function largestIn(sourceSet: string): string {
  const candidates = Array.from(sourceSet.matchAll(/([^\s,]\S*)(?:\s+([\d.]+)[wx])?/g), ([, url = '', size]) => ({
    url: url.replace(/,$/, ''),
    size: Number(size ?? 1),
  }));
  return candidates.sort((a, b) => b.size - a.size)[0]?.url ?? '';
}

function isIcon(image: PageElement, source: string, { page }: Context): boolean {
  if (ICON_NAME.test(image.className)) return true;
  const stated = ['width', 'height']
    .map((name) => Number(attribute(image, name)?.replace('px', '') || Number.NaN))
    .filter(Number.isFinite);
  // A lazy image may have the size of its placeholder.
  if (source && source !== attribute(image, 'src')?.trim())
    return stated.length > 0 && stated.every((size) => size > 1 && size <= LARGEST_ICON_PX);
  if (stated.length > 0)
    return (
      (stated.every((size) => size <= LARGEST_ICON_PX) && (stated.length > 1 || !attribute(image, 'alt'))) ||
      stated.some((size) => size <= 1)
    );
  const box = isLoaded(image) ? boxOf(page, image) : undefined;
  return box !== undefined && box.right - box.left <= LARGEST_ICON_PX && box.bottom - box.top <= LARGEST_ICON_PX;
}
