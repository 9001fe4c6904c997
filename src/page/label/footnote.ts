import { paragraph, text } from '../../document/build.ts';
import { type Footnote, isMark } from '../footnotes.ts';
import { isElement, type PageElement } from '../snapshot/nodes.ts';
import { findAll, previousSibling } from '../snapshot/query.ts';
import type { Context, Handler, Sources } from './context.ts';
import { Flow } from './flow.ts';

export const isReferredTo = ({ references }: Footnote, included: Uint8Array): boolean =>
  references.some(({ index }) => included[index]);

export const footnoteReference: Handler = (element, flow, context) => {
  const note = context.footnotes.references.get(element);
  if (!note) return;
  const { label, stated } = note;
  // A selection may hold the mark without its note.
  if (!context.included[note.element.index]) {
    flow.text(`[${label}]`);
    return;
  }
  flow.inline({ type: 'footnoteReference', identifier: label, label });
  if (!note.isInLine) return;
  const children = stated ? [paragraph([text(stated)])] : context.blocksIn(note.element);
  context.taken.add(note.element);
  context.endnotes.push({ type: 'footnoteDefinition', identifier: label, label, children });
};

export const inlineNote: Handler = (element, flow, context) => {
  const isNumber = (part: PageElement) => part.size < 10 && /note_mark|tag_note|number/.test(part.className);
  for (const mark of findAll(context.page, element, isNumber)) context.taken.add(mark);
  const children = context.blocksIn(element);
  if (children.length === 0) return;
  const label = context.footnotes.inline.get(element) ?? '';
  flow.inline({ type: 'footnoteReference', identifier: label, label });
  context.endnotes.push({ type: 'footnoteDefinition', identifier: label, label, children });
};

export function footnoteDefinition(
  element: PageElement,
  flow: Flow,
  context: Context,
  write: (element: PageElement, flow: Flow) => void,
): void {
  const note = context.footnotes.definitions.get(element);
  // A note that nothing kept refers to would vanish from rendered Markdown; it stays ordinary text.
  if (!note || !isReferredTo(note, context.included)) {
    write(element, flow);
    return;
  }
  const content = new Flow();
  context.visitChildren(element, content);
  const [first] = content.blocks;
  const lead = first?.type === 'paragraph' ? first.children[0] : undefined;
  // What is left of the note's own number or back link.
  if (lead?.type === 'text')
    lead.value = lead.value.replace(
      new RegExp(`^(?:\\[${note.label}\\]|${note.label}[.)](?= )|[\\^↑.:\\]]+(?= |$)|\\[\\s*\\])? *`),
      '',
    );
  flow.block({ type: 'footnoteDefinition', identifier: note.label, label: note.label, children: content.blocks });
}

/** The raised number before a margin note, which the note's own reference replaces. */
export function marksOfInlineNotes({ page, footnotes }: Sources, included: Uint8Array): PageElement[] {
  return [...footnotes.inline.keys()].flatMap((note) => {
    const before = included[note.index] ? previousSibling(page, note) : undefined;
    const isRaised = before && isElement(before) && (before.tag === 'sup' || /note/.test(before.className));
    return isRaised && isMark(page, before) && !footnotes.references.has(before) ? before : [];
  });
}
