import { attribute } from '../snapshot/dom.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { undelimited } from './delimiters.ts';

/** Spares nearly every picture the costlier patterns below. */
const HINT = /tex(?!t)|math|formula|equation|cht=tx/;
const FORMULA_CLASS = /(?:^|[\s_-])(?:(?:la)?tex|math|formula|equation)(?:$|[\s_-])|formula(?:Inl|Dsp)/i;
/** Rendering services take the source in the query. */
const SERVICE =
  /(?:(?:latex|tex|math|equation)[\w./]*\?(?:(?:.*&)?(?:latex|tex|math|formula|from)=([^&]+)|([^&]*(?:\\|%5C)[^#]*))|cht=tx.*&chl=([^&]+))/i;
const PLACEHOLDER = /^\[?(?:公式|formula|equation|math|image)?\]?$|\.(?:png|gif|svg|jpe?g)$/i;
const COMMAND =
  /\\(?:frac|sum|int|sqrt|math[a-z]{2,4}|displaystyle|begin|left|alpha|beta|theta|lambda|cdot|times)(?![a-z])/;

/** The TeX that a formula's picture was made from, delimiters included. */
export function imageTex(image: PageElement): string | undefined {
  const alt = attribute(image, 'alt')?.trim() ?? '';
  if ((alt.includes('\\') && COMMAND.test(alt)) || ((alt[0] === '$' || alt[0] === '\\') && undelimited(alt).delimited))
    return alt;
  const source = attribute(image, 'src') ?? '';
  const wrapper = image.parent?.tag === 'p' ? image.parent.parent : image.parent;
  if (!HINT.test(`${image.className} ${wrapper?.className} ${source.slice(0, 200)}`)) return undefined;

  const query = source.length < 4000 ? SERVICE.exec(source) : null;
  const named = FORMULA_CLASS.test(image.className) || wrapper?.className.split(' ').includes('math');
  const isSentence = /^[\p{L}\s,.'-]{12,}$/u.test(alt);
  if ((named || query) && !PLACEHOLDER.test(alt) && !isSentence) return alt;
  if (!query) return undefined;
  const encoded = query[1] ?? query[3] ?? query[2]?.replaceAll('+', '%2B');
  return new URLSearchParams(`tex=${encoded?.replaceAll('&', '%26')}`).get('tex')?.replaceAll('&space;', ' ');
}
