import { attribute } from '../../snapshot/dom.ts';
import type { Page, PageElement } from '../../snapshot/nodes.ts';
import { find } from '../../snapshot/query.ts';
import { warning } from '../../warnings.ts';
import type { FoldGap } from '../gap.ts';

const LONGEST_NOTE = 120;
const TARGETS = ['data-bs-target', 'data-target', 'href'];

export type ById = (id: string) => PageElement | undefined;

/** The panel that a control names. */
export function panelOf(control: PageElement, byId: ById): PageElement | undefined {
  const target = TARGETS.map((name) => attribute(control, name)).find(Boolean);
  const id = attribute(control, 'aria-controls')?.split(' ')[0] ?? target?.slice(1);
  return id ? byId(id) : undefined;
}

export const isFilled = (page: Page, panel: PageElement | undefined): boolean =>
  panel !== undefined &&
  (panel.size > 0 || find(page, panel, ({ tag }) => tag === 'img' || tag === 'iframe') !== undefined);

export const foldGap = (kind: FoldGap['kind'], element: PageElement, label: string, isSafe: boolean): FoldGap => ({
  kind,
  element,
  isSafe,
  before: [],
  after: [warning('folded-content', label.slice(0, LONGEST_NOTE).toWellFormed())],
});
