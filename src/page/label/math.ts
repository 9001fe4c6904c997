import { equationRows } from '../math/equation-table.ts';
import { type ReadFormula, readFormula } from '../math/index.ts';
import type { Handler } from './context.ts';
import type { Flow } from './flow.ts';

export function writeFormula({ tex, display, mathml }: ReadFormula, flow: Flow): void {
  if (mathml) flow.inline({ type: 'html', value: mathml });
  else if (tex && display) flow.block({ type: 'math', value: tex });
  else if (tex) flow.inline({ type: 'inlineMath', value: tex.replace(/\s+/g, ' ') });
}

export const formula: Handler = (element, flow, { page, texOf }) => {
  const rows = element.tag === 'table' ? equationRows(page, element) : undefined;
  if (!rows) writeFormula(readFormula(page, element, texOf), flow);
  for (const { formulas, number } of rows ?? []) {
    const parts = formulas.map((part) => readFormula(page, part, texOf));
    if (parts.some(({ mathml }) => mathml)) for (const part of parts) writeFormula(part, flow);
    else writeFormula({ tex: parts.map(({ tex }) => tex).join(' '), display: true }, flow);
    flow.text(number);
    flow.endParagraph();
  }
};
