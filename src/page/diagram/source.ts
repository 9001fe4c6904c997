// The Mermaid source of a drawing, where the page has kept it.
import { isElement, type Page, type PageElement } from '../snapshot/nodes.ts';
import { hasClass, rawText } from '../snapshot/query.ts';
import { attributeValues } from '../snapshot/shapes.ts';
import type { Label } from './labels.ts';

const OPENING =
  /^\s*(?:---\n[\s\S]{0,500}?\n---\s*)?(?:(?:graph|flowchart)\b|\w+Diagram\b|(?:gantt|pie|journey|gitGraph|mindmap|timeline|quadrantChart|kanban|C4\w+|\w+-beta)\b)/;
const COMMENT = /^[ \t]*%%.*\n?/gm;
const WORD = /\p{Script=Han}|[\p{L}\d]+/gu;
/** Syntax and the names of nodes make no longer run of words that are not drawn. */
const LONGEST_UNDRAWN = 5;

/** Before its script has run, a diagram is its source. */
export const isUndrawnDiagram = (page: Page, element: PageElement): boolean =>
  element.className.includes('mermaid') &&
  hasClass(element, 'mermaid') &&
  OPENING.test(rawText(page, element).replace(COMMENT, ''));

/** No reader sees the source, so it counts only if it says what the drawing says and no more. */
export function sourceOf(page: Page, drawing: PageElement, labels: Label[]): string | undefined {
  const candidates: string[] = [];
  for (
    let outer: PageElement | null = drawing, level = 0;
    outer && level < 4 && outer.size < drawing.size + 100;
    outer = outer.parent, level++
  ) {
    candidates.push(...attributeValues(outer));
    for (const child of outer.children) if (child.hidden && isElement(child)) candidates.push(rawText(page, child));
  }
  const drawn = labels.flatMap(({ text }) => text.match(/\p{L}+/gu) ?? []);
  const drawnWords = new Set(labels.flatMap(({ text }) => text.match(WORD) ?? []));
  function agrees(source: string): boolean {
    let run = 0;
    for (const [word] of source.matchAll(new RegExp(`${WORD.source}|[\\n>:,;-]`, 'gu'))) {
      run = drawnWords.has(word) || /^[\n>:,;-]$/.test(word) ? 0 : run + 1;
      if (run > LONGEST_UNDRAWN) return false;
    }
    return drawn.filter((word) => source.includes(word)).length >= 0.8 * drawn.length;
  }
  return candidates
    .map((text) =>
      text
        .replace(COMMENT, '')
        .replace(/^\s*\n/, '')
        .trimEnd(),
    )
    .find((text) => OPENING.test(text) && agrees(text));
}
