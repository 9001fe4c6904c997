// The box under a conversation in which the user types the next message.
import type { Context } from '../label/context.ts';
import { attribute, select } from '../snapshot/dom.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { Part, rootOf } from './post.ts';

const EDITABLE = '[contenteditable]:not([contenteditable="false"])';
/** With more, the page is a document that is edited block by block. */
const MOST_EDITORS = 2;

/** Its words have not been sent. A selection is written as it is. */
export function isUnsent(element: PageElement, { page, constructs: { threads }, clipped }: Context): boolean {
  const first = threads.all[0]?.posts[0];
  if (!first || clipped || element.size === 0 || element.index < rootOf(first).index) return false;
  if ((attribute(element, 'contenteditable') ?? 'false') === 'false' || threads.parts[element.index] === Part.body)
    return false;
  return (
    element.size < page.root.size / 2 && select(page, EDITABLE).filter(({ size }) => size > 0).length <= MOST_EDITORS
  );
}
