import type { Heading } from 'mdast';
import type { Inline } from '../../document/tree.ts';
import { attribute } from '../snapshot/dom.ts';
import { headingLevel, type Page, type PageElement } from '../snapshot/nodes.ts';
import { find, findAll, textIn } from '../snapshot/query.ts';
import type { Handler } from './context.ts';
import { inlinesOf } from './flow.ts';

const TOOL_WORDS =
  /^\[?\s*(?:edit(?: source| section)?|编辑|編輯|source|src|permalink|link|anchor|copy(?: link| item path)?|[¶#§🔗\u200b]*)\s*\]?$/iu;
const TOOL_NAME = /editsection|headerlink|permalink|hash-link/;
/** Longer than this, it is a paragraph set in a heading's type, or an unclosed tag. */
const LONGEST = 300;

/** The permalinks, edit links and buttons beside a heading's words. */
export function headingTools(page: Page, element: PageElement): PageElement[] {
  if (element.end === element.index + 2) return [];
  // A plain link that reads "source" is a word of the heading.
  const standsApart = (part: PageElement) =>
    part.tag === 'button' ||
    (part.tag === 'a' && (part.size <= 2 || part.className !== '' || textIn(page, part).startsWith('[')));
  const isTool = (part: PageElement) =>
    part.size > 0 &&
    part.size < element.size &&
    (isNamedTool(part) ||
      (part.tag === 'button' && part.size * 2 < element.size) ||
      (standsApart(part) && TOOL_WORDS.test(textIn(page, part))));
  return findAll(page, element, isTool);
}

const isNamedTool = ({ className, size }: PageElement): boolean =>
  className !== '' && size < 40 && TOOL_NAME.test(className);

export const heading: Handler = (element, flow, context) => {
  // A chat gives a whole question a heading's role, for screen readers to jump to.
  const holdsParagraphs = element.tag === 'div' && element.children.some(({ tag }) => tag === 'p');
  if (element.size > LONGEST || holdsParagraphs) {
    context.visitChildren(element, flow);
    return;
  }
  for (const tool of headingTools(context.page, element)) if (context.omit(tool)) context.taken.add(tool);
  const { inlines, rest } = inlinesOf(context.blocksIn(element, flow.marks));
  const stated = element.role === 'heading' ? Number(attribute(element, 'aria-level')) : 0;
  const depth = Math.min(Math.max(Math.trunc(stated), 0) || headingLevel(element), 6) as Heading['depth'];
  const anchor = anchorOf(context.page, element);
  if (inlines.every(({ type }) => type === 'image')) flow.block({ type: 'paragraph', children: inlines });
  else
    flow.block({ type: 'heading', depth, children: withoutDecoration(inlines), ...(anchor && { data: { anchor } }) });
  for (const block of rest) flow.block(block);
};

/** A heading is bold already, and a picture beside its words with no text of its own is a bullet. */
const withoutDecoration = (inlines: Inline[]): Inline[] =>
  inlines.length === 1 && inlines[0]?.type === 'text'
    ? inlines
    : inlines.flatMap((node) =>
        node.type === 'strong' ? node.children : node.type === 'image' && !node.alt ? [] : node,
      );

function anchorOf(page: Page, element: PageElement): string | undefined {
  if (element.id) return element.id;
  const target = find(
    page,
    element,
    (part) => part.id !== '' || (part.tag === 'a' && attribute(part, 'name') !== null),
  );
  if (target) return target.id || (attribute(target, 'name') ?? undefined);
  const section = element.parent;
  return section?.tag === 'section' || section?.className.includes('section') ? section.id : undefined;
}
