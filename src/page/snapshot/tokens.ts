// A highlighter makes most of a manual's nodes. Where its tokens only colour the code, the listing is read as one text.
import { type Colour, colourOf, differ, over } from './colour.ts';
import { SMALLEST_FONT } from './glance.ts';
import { groundAround } from './layer.ts';

/** Classes that may mean more than colour: a button, a gutter, a diff's sign, an editor's tab, a formula, a note. */
const MEANINGFUL = /cop|clip|btn|button|tool|gutter|line.?n|add|ins|del|remov|tab|math|tex|mjx|note|[^\w -]/i;
const MAY_BE_NUMBERED = /^[ \t\u00a0]*\d/m;
const MOST_TOKEN_KINDS = 48;

/** Returns a reader for `<code>` in `<pre>`. It gives undefined for a listing that must be read node by node. */
export function plainListingReader(): (code: Element, setting: string) => string | undefined {
  /** By the classes of `pre` and `code`: a selector for each kind of token that was seen to be plain there. */
  const known = new Map<string, string[]>();
  return (code, setting) => {
    const text = code.textContent ?? '';
    if (!text.trimEnd().includes('\n') || MAY_BE_NUMBERED.test(text)) return undefined;
    const plain = known.get(setting) ?? [];
    known.set(setting, plain);
    let ground: Colour | undefined;
    while (plain.length < MOST_TOKEN_KINDS) {
      const token = code.querySelector(plain.length > 0 ? `:not(${plain}),[style],[id],[hidden]` : '*');
      if (!token) return text;
      if (token.localName !== 'span' || token.getAttributeNames().join() !== 'class') break;
      const name = token.className;
      ground ??= groundAround(token);
      if (MEANINGFUL.test(name) || !isPlainInline(token, ground)) break;
      plain.push(`span[class="${name}"]`);
    }
    return undefined;
  };
}

/** Shown in its line, beyond any doubt. */
function isPlainInline(token: Element, around: Colour): boolean {
  const { display, visibility, opacity, position, fontSize, webkitTextFillColor, backgroundColor } =
    getComputedStyle(token);
  if (display !== 'inline' || visibility !== 'visible' || position !== 'static') return false;
  const ground = over(colourOf(backgroundColor), around);
  return (
    Number.parseFloat(fontSize) >= SMALLEST_FONT &&
    differ(over(colourOf(webkitTextFillColor), ground, Number(opacity)), ground)
  );
}
