// Each tab panel is written under its label; panels that say the same are written once, under all their labels.
import type { PageElement } from '../snapshot/nodes.ts';
import { childElements, rawText, textIn } from '../snapshot/query.ts';
import type { Context } from './context.ts';
import { Flow } from './flow.ts';
import { cleanText } from './text.ts';

export function tabPanel(
  panel: PageElement,
  flow: Flow,
  context: Context,
  write: (element: PageElement, flow: Flow) => void,
): void {
  const { page } = context;
  const content = new Flow(flow.marks);
  write(panel, content);
  if (content.blocks.length === 0) return;

  const isTwin = (other: PageElement) =>
    other.index > panel.index &&
    context.included[other.index] === 1 &&
    page.tabLabels.has(other) &&
    other.size === panel.size &&
    panel.size > 0 &&
    rawText(page, other) === rawText(page, panel);
  const twins = panel.parent
    ? childElements(panel.parent).filter((other) => isTwin(other) && context.omit(other, 'copy'))
    : [];
  for (const twin of twins) context.taken.add(twin);
  for (const each of [panel, ...twins]) context.unwrittenLabels.delete(page.tabLabels.get(each) as PageElement);
  const labels = [panel, ...twins]
    .map((each) => cleanText(textIn(page, page.tabLabels.get(each) as PageElement)))
    .filter(Boolean);

  const [first] = content.blocks;
  const isTitled =
    first?.type === 'heading' && labels.length === 1 && textIn(page, panel).startsWith(labels[0] as string);
  if (labels.length > 0 && !isTitled) {
    flow.block({
      type: 'paragraph',
      children: [{ type: 'strong', children: [{ type: 'text', value: labels.join(' / ') }] }],
    });
  }
  for (const block of content.blocks) flow.block(block);
}
