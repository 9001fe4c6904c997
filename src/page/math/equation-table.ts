// Tables that only align equations and their numbers.
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { findAll, textIn } from '../snapshot/query.ts';

export interface EquationRow {
  formulas: PageElement[];
  number: string;
}

const NUMBER = /^[([（]\s*[\w.–-]{1,10}\s*[)\]）]$/;

export function equationRows(page: Page, table: PageElement): EquationRow[] | undefined {
  const rows: EquationRow[] = [];
  for (const row of findAll(page, table, ({ tag }) => tag === 'tr')) {
    const equation: EquationRow = { formulas: [], number: '' };
    for (const cell of findAll(page, row, ({ tag }) => tag === 'td' || tag === 'th')) {
      const formulas = findAll(page, cell, ({ construct, hidden }) => construct === 'math' && !hidden);
      const prose = formulas.reduce((size, formula) => size - formula.size, cell.size);
      if (formulas.length > 0 && prose <= 1 && cell.tag === 'td') equation.formulas.push(...formulas);
      else if (cell.size === 0) continue;
      else if (cell.size < 16 && NUMBER.test(textIn(page, cell))) equation.number = textIn(page, cell);
      else return undefined;
    }
    rows.push(equation);
  }
  // Without numbers or a name that says so, a table of formulas is data, such as a truth table.
  const numbered = rows.length === 1 || rows.some((row) => row.number) || /eqn|equation|formula/i.test(table.className);
  return numbered && rows.some((row) => row.formulas.length > 0) ? rows : undefined;
}
