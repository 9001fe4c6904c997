import type { PageElement } from '../snapshot/nodes.ts';
import type { Context, Handler } from './context.ts';
import { Flow } from './flow.ts';

export const footnoteReference: Handler = (element, flow, context) => {
  const note = context.footnotes.references.get(element);
  if (note) flow.inline({ type: 'footnoteReference', identifier: note.label, label: note.label });
};

export function footnoteDefinition(
  element: PageElement,
  flow: Flow,
  context: Context,
  write: (element: PageElement, flow: Flow) => void,
): void {
  const note = context.footnotes.definitions.get(element);
  // A note that nothing kept refers to would vanish from rendered Markdown; it stays ordinary text.
  if (!note?.references.some(({ index }) => context.included[index])) {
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
