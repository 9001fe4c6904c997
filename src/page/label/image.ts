import { wordFor } from '../language.ts';
import { attribute, boxOf, isLoaded, markupIn, svgTitle } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { childElements, hasWords, nextSibling, previousSibling, squash } from '../snapshot/query.ts';
import { isSeen } from '../snapshot/seen.ts';
import type { Context, Handler } from './context.ts';
import { illustrates } from './figure.ts';
import type { Flow } from './flow.ts';
import { resolveUrl } from './link.ts';

const LARGEST_ICON_PX = 32;
const LONGEST_WORD = 32;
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
  const restored = context.restored?.has(element) === true;
  if (restored || !isIcon(element, source, context)) {
    if (!source && !alt && !restored) return;
    const url = source && !source.startsWith('data:') ? resolveUrl(source, element, context) : source;
    const data = { source: element.index, incidental: !illustrates(context.page, element, alt, source), restored };
    flow.inline({ type: 'image', alt: alt || (restored ? wordFor(context.page, 'image') : ''), url, data });
  } else if (isWord(context.page, element, alt)) flow.text(alt);
  else if (alt || !PLACEHOLDER.test(source.slice(0, 500))) context.omit(element, 'image');
};

/** An emoji drawn as a picture is still a word, and so is a key or a button's face amid a sentence. */
function isWord(page: Page, image: PageElement, alt: string): boolean {
  if (!alt || alt.length > LONGEST_WORD) return false;
  if (!hasWords(alt) || /^:\w+:$/.test(alt)) return true;
  const isAlone = (outer: PageElement) => outer.breaksLine || outer.size > 0;
  let holder = image;
  while (holder.parent && !isAlone(holder.parent)) holder = holder.parent;
  const [before, after] = [previousSibling(page, holder), nextSibling(page, holder)].map((node) => node?.text ?? '');
  if (!hasWords(before ?? '') || !after || /avatar/i.test(image.className)) return false;
  const said = alt.toLowerCase();
  return !`${before?.slice(-LONGEST_WORD)} ${after.slice(0, LONGEST_WORD)}`.toLowerCase().includes(said);
}

/** An icon that its author has labelled, amid a sentence or as the state of a list item. */
export function namedIcon(element: PageElement, flow: Flow, { page, included }: Context): Handler | undefined {
  if (element.size > 0 || element.breaksLine || !element.attributed || !included[element.index]) return undefined;
  if (element.tag !== 'svg' && element.tag !== 'i' && element.tag !== 'span') return undefined;
  const name = squash(attribute(element, 'aria-label') ?? attribute(element, 'title') ?? '');
  const isState = element.role === 'img' && !flow.hasContent && element.parent?.tag === 'li' && element.parent.size > 0;
  if (!hasWords(name) || name.length > LONGEST_WORD || name.split(' ').length > 3) return undefined;
  if (!(isState || isWord(page, element, name)) || !isSeen(page, element)) return undefined;
  return () => flow.text(isState ? `(${name}) ` : name);
}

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
