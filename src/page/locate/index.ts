// Stage 1: where the title and the main text are.
import type { PageBlock } from '../blocks.ts';
import { headingLevel, type Page, type PageElement } from '../snapshot/nodes.ts';
import { LANDMARKS, markReader } from './landmarks.ts';

export interface Location {
  /** The block that shows the page's own title. */
  titleBlock: PageBlock | undefined;
  /** The smallest element that holds most of the page's prose. */
  core: PageElement;
  /** By node index: the marks of the element and its ancestors. */
  zones: Int32Array;
}

export function locate(page: Page, blocks: PageBlock[], title: string): Location {
  const prose = new Float32Array(page.nodes.length);
  const zones = new Int32Array(page.nodes.length);
  for (const block of blocks)
    if (block.kind !== 'hidden')
      prose[block.element.index] = (prose[block.element.index] as number) + block.size - block.linkSize;
  for (const { index, parent } of page.elements.toReversed())
    if (parent) prose[parent.index] = (prose[parent.index] as number) + (prose[index] as number);
  const marksOf = markReader();
  let core = page.root;
  for (const element of page.elements) {
    if (!element.parent) continue;
    const share = (prose[element.index] as number) / (prose[0] as number);
    if (share > 0.8) core = element;
    zones[element.index] =
      (zones[element.parent.index] as number) | (marksOf(element) & (share > 0.5 ? LANDMARKS : -1));
  }
  const titleBlock = blocks.find(
    (block) =>
      block.size > 0 && headingLevel(block.element) === 1 && block.kind === 'text' && title.includes(block.text),
  );
  return { titleBlock, core, zones };
}
