// What a table cell means when it shows only an icon.
import { attribute, generatedText, isChecked, svgTitle } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import { squash, textIn } from '../snapshot/query.ts';

/** No reader sees a label, so it may have no room for an instruction. */
const LONGEST_LABEL = 40;
const TICK = /(?:^|[^a-z])(?:check(?:mark|ed)?|tick|yes|done|ok|success|supported|true)(?![a-z])/i;
const CROSS =
  /(?:^|[^a-z])(?:xmark|times|cross|close|cancel|unsupported|false|(?:no|x)(?![\w-]))(?![a-z])|icon-x\b|x-(?:circle|mark|lg)/i;
const DASH = /(?:^|[^a-z])(?:minus|dash)(?![a-z])/i;

export function iconMeaning(page: Page, cell: PageElement, isHeader: boolean): string | undefined {
  const parts = page.nodes.slice(cell.index, Math.min(cell.end, cell.index + 30)).filter(isElement);
  const box = parts.find(({ tag }) => tag === 'input');
  if (box) {
    // A box that can be ticked selects its row; it says nothing.
    const isState = attribute(box, 'type') === 'checkbox' && (isChecked(box) || attribute(box, 'disabled') !== null);
    return isState && !isHeader ? (isChecked(box) ? '✓' : '✗') : undefined;
  }
  if (parts.some(({ tag }) => tag === 'button')) return undefined;

  // A blank header's own label names a control, such as "select all".
  for (const part of isHeader ? parts.slice(1) : parts) {
    const label =
      (isSpokenLabel(page, part) ? textIn(page, part) : '') ||
      attribute(part, 'aria-label') ||
      attribute(part, 'alt') ||
      attribute(part, 'title') ||
      (part.tag === 'svg' ? svgTitle(part) : '');
    if (label.trim() && label.length <= LONGEST_LABEL) return squash(label);
  }
  for (const part of parts) {
    const drawn = part.className ? generatedText(page, part, '::before') || generatedText(page, part, '::after') : '';
    if (/^[^\s\\\ue000-\uf8ff]{1,12}$/.test(drawn) && !attribute(part, 'data-label')) return drawn;
    const names = [
      part.className,
      textIn(page, part),
      ...['data-icon', 'data-testid', 'name', 'href', 'xlink:href'].map((name) => attribute(part, name)),
      attribute(part, 'src')?.slice(-40),
    ]
      .join(' ')
      .replace(/([a-z])([A-Z])/g, '$1-$2');
    const sign = CROSS.test(names) ? '✗' : TICK.test(names) ? '✓' : DASH.test(names) && part !== cell ? '–' : undefined;
    if (sign) return sign;
  }
  return undefined;
}

/** A word or three for screen readers. A hidden sentence is no label. */
const isSpokenLabel = (page: Page, part: PageElement): boolean =>
  part.hidden && part.display !== 'none' && part.size <= 24 && textIn(page, part).split(' ').length <= 3;
