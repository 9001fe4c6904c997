// Closed branches of a tree. Pressing one also selects it, so they are only noted.
import { attribute } from '../../snapshot/dom.ts';
import type { Page, PageElement } from '../../snapshot/nodes.ts';
import { find, findAll, textIn } from '../../snapshot/query.ts';
import type { Area, FoldGap } from '../gap.ts';
import { foldGap } from './panel.ts';

/** Some trees call their leaves closed too, so a branch must also have an arrow. */
const isLeaf = ({ className }: PageElement) => /leaf(?:\s|$)/i.test(className);
const isItem = ({ role }: PageElement) => role === 'treeitem';

const isUndrawn = (page: Page, item: PageElement): boolean =>
  isItem(item) &&
  attribute(item, 'aria-expanded') === 'false' &&
  !item.hidden &&
  !isLeaf(item) &&
  find(page, item, ({ tag }) => tag === 'svg' || tag === 'i' || tag === 'button') !== undefined &&
  !find(page, item, (part) => isLeaf(part) || (isItem(part) && !part.hidden));

export function findTrees({ page, adjoins }: Area): FoldGap[] {
  return page.elements.flatMap((tree) => {
    const closed = tree.role === 'tree' && adjoins(tree, 0) ? findAll(page, tree, (item) => isUndrawn(page, item)) : [];
    return closed.length > 0 ? foldGap('tree', tree, closed.map((item) => textIn(page, item)).join(', '), false) : [];
  });
}
