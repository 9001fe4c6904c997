// Recognises code, tables, formulas and callouts before anything is scored.
import type { Page } from './snapshot/nodes.ts';

export function markConstructs(page: Page): void {
  for (const element of page.elements) {
    if (element.hidden) continue;
    const { tag } = element;
    if (tag === 'pre') element.construct = 'code';
    else if (tag === 'math') element.construct = 'math';
    else if (tag === 'table' && element.children.some((child) => child.tag === 'thead')) element.construct = 'table';
  }
}
