// A PDF viewer lays each run of text over its picture, in a box of its own. Their places tell the paragraphs.
import { attribute, boxOf, styleOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { findAll, textIn } from '../snapshot/query.ts';
import type { Handler } from './context.ts';
import { Flow, inlinesOf } from './flow.ts';

const CJK_END = /[\u3000-\u9fff\uff00-\uffef]$/;

const isRun = (element: PageElement) => element.size > 0 && /left:/.test(attribute(element, 'style') ?? '');

export function isTextLayer(page: Page, element: PageElement): boolean {
  const first = element.children.length > 2 ? element.children.find(({ size }) => size > 0) : undefined;
  if (first?.tag !== 'span' || first.text !== null || !page.hasLayout) return false;
  const run = isRun(first) ? first : first.display === 'contents' ? findAll(page, first, isRun)[0] : undefined;
  return (
    run !== undefined && styleOf(page, run, 'position') === 'absolute' && styleOf(page, run, 'color').endsWith(', 0)')
  );
}

export const textLayer: Handler = (element, flow, context) => {
  const { page, included } = context;
  const runs = findAll(page, element, isRun).flatMap((run) => {
    const box = included[run.index] && boxOf(page, run);
    return box ? { run, left: box.left, right: box.right, top: box.top, height: box.bottom - box.top } : [];
  });
  const usualHeight = runs.toSorted((a, b) => b.run.size - a.run.size)[runs.length >> 2]?.height ?? 0;
  const steps = runs.flatMap((run, at) =>
    run.top - (runs[at - 1]?.top ?? run.top) > usualHeight / 2 ? run.top - (runs[at - 1]?.top ?? 0) : [],
  );
  const leading = steps.toSorted((a, b) => a - b)[steps.length >> 2] ?? usualHeight;

  const paragraphs: (typeof runs)[] = [];
  let lineStart = runs[0];
  runs.forEach((run, at) => {
    const last = runs[at - 1];
    const step = last ? run.top - last.top : Infinity;
    const isNewLine = Math.abs(step) > usualHeight / 2;
    const isIndented = lineStart !== paragraphs.at(-1)?.[0] && run.left > (lineStart?.left ?? 0) + usualHeight / 2;
    const isOtherType = last !== undefined && Math.abs(run.height - last.height) > 0.15 * usualHeight;
    if (
      isNewLine &&
      (step < 0 || step > 1.3 * leading * Math.max(run.height / usualHeight, 1) || isIndented || isOtherType)
    )
      paragraphs.push([]);
    if (isNewLine) lineStart = run;
    paragraphs.at(-1)?.push(run);
  });

  for (const members of paragraphs) {
    const own = new Flow(flow.marks);
    members.forEach(({ run, left }, at) => {
      const last = members[at - 1];
      if (last && Math.abs(left - last.right) > usualHeight / 8 && !CJK_END.test(textIn(page, last.run))) own.space();
      context.visitChildren(run, own);
    });
    const { inlines: children } = inlinesOf(own.blocks);
    const isHeading = members.length < 6 && members.every(({ height }) => height > 1.2 * usualHeight);
    if (children.length > 0)
      flow.block(isHeading ? { type: 'heading', depth: 2, children } : { type: 'paragraph', children });
  }
};
