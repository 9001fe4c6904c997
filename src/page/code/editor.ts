import { boxOf, inlineStyle } from '../snapshot/dom.ts';
import { isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import type { Listing } from './find.ts';
import { findGutter } from './gutter.ts';
import { type Line, layOut, type TextOf } from './lines.ts';

/** Editors give their scrolling layers a fixed, huge height that says nothing of the text. */
const UNBOUNDED_PX = 1e6;

/** The first and last line that an editor has drawn, if it has more. */
export function undrawnLines(page: Page, { body, furniture }: Listing): [number, number] | undefined {
  const shown: TextOf = (node) => (node.hidden || furniture.has(node) ? undefined : (node.text ?? ''));
  const gutter = findGutter(page, body, layOut(page, body, shown), shown);
  const lines = layOut(page, body, (node) => (gutter?.nodes.has(node) ? undefined : shown(node)));
  const start = gutter?.start ?? 1;
  return start > 1 || hasUndrawnLines(page, body, lines) ? [start, start + lines.length - 1] : undefined;
}

function hasUndrawnLines(page: Page, editor: PageElement, lines: Line[]): boolean {
  const boxes = lines.flatMap(({ leading }) => {
    const holder = leading.at(-1)?.parent;
    return (holder && boxOf(page, holder)) ?? [];
  });
  const [frame, first, last] = [boxOf(page, editor), boxes[0], boxes.at(-1)];
  if (!frame || !first || !last) return false;
  const drawn = last.bottom - first.top;
  const slack = (3 * drawn) / lines.length;
  if (last.bottom < frame.bottom - slack / 2) return false;

  return page.nodes.slice(editor.index + 1, editor.end).some((node) => {
    if (!isElement(node) || node.tag !== 'div') return false;
    const height = Number.parseFloat(inlineStyle(node, 'min-height') || inlineStyle(node, 'height'));
    return height < UNBOUNDED_PX && height > drawn + 2 * slack;
  });
}
