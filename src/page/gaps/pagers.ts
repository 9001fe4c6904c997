// A table or a list that a script shows a page at a time. Turning its pages may lose a selection, so they are only noted.
import { attribute } from '../snapshot/dom.ts';
import { contains, type PageElement } from '../snapshot/nodes.ts';
import { closest, elementsOfKind, find } from '../snapshot/query.ts';
import { warning } from '../warnings.ts';
import { isDisabled, looksPressable, navigates } from './folds/controls.ts';
import type { Area, EmbedGap } from './gap.ts';

const PAGER_CLASS = /pagina|pager|paging/i;
const TURNS_PAGE = /(?<![a-z])(?:next|prev(?:ious)?)(?![a-z])|[上下]一页/i;
const LONGEST_PAGER = 200;

export function findPagers({ page, follows }: Area): EmbedGap[] {
  const gaps: EmbedGap[] = [];
  for (const element of elementsOfKind(page, ({ className }) => PAGER_CLASS.test(className))) {
    if (element.hidden || element.size === 0 || element.size > LONGEST_PAGER) continue;
    if (gaps.some((gap) => contains(gap.element, element))) continue;
    const isOff = (part: PageElement) => isDisabled(part) || /disabled/i.test(part.className);
    const turns = (part: PageElement) =>
      TURNS_PAGE.test(`${part.className} ${attribute(part, 'aria-label')} ${part.children[0]?.text}`) &&
      !closest(part, isOff, 1) &&
      looksPressable(page, part);
    // Pages with addresses of their own are other pages.
    if (find(page, element, turns) && !find(page, element, navigates) && follows(element))
      gaps.push({ kind: 'pager', element, before: [], after: [warning('other-pages')] });
  }
  return gaps;
}
