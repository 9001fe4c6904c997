// Cuts the page into the units that are scored.
import { attribute } from './snapshot/dom.ts';
import { contains, isAtom, isText, type Page, type PageElement, type PageNode } from './snapshot/nodes.ts';
import { closest, squash, textIn } from './snapshot/query.ts';

/** A run of inline content under one block element, a whole atom, or a whole hidden element. */
export interface PageBlock {
  index: number;
  kind: 'text' | 'code' | 'table' | 'math' | 'hidden';
  /** The nearest element that starts a line; for the other kinds, the element itself. */
  element: PageElement;
  /** Where the block's content starts. */
  first: PageNode;
  /** On one line. Empty for a run of images. */
  text: string;
  /** Characters of text: all, those inside links, and those inside buttons, labels and menus. */
  size: number;
  linkSize: number;
  controlSize: number;
  links: number;
  images: number;
}

export const isLinkList = ({ size, linkSize, links }: Pick<PageBlock, 'size' | 'linkSize' | 'links'>): boolean =>
  links > 1 && 2 * linkSize > size;

/** The block's element or, where that shows other text too, the smallest element that holds the whole block. */
export function holderOf({ nodes }: Page, { index, kind, element, first, size }: PageBlock): PageElement {
  if (kind !== 'text' || size >= element.size) return element;
  let last = first;
  for (let at = first.end; at < element.end; at++) {
    const node = nodes[at] as PageNode;
    if (node.block > index && !node.hidden) break;
    if (node.block === index && (node.size > 0 || node.tag === 'img')) last = node;
  }
  return closest(isText(first) ? first.parent : first, (outer) => contains(outer, last)) ?? element;
}

/** An anchor that only marks a place leads nowhere. Left unclosed, it wraps whole sections. One that a script handles has no name. */
const isLink = (element: PageElement): boolean =>
  element.tag === 'a' && (attribute(element, 'href') !== null || !(element.id || attribute(element, 'name')));

const CONTROLS = new Set(['button', 'select', 'label', 'textarea']);

export function cutBlocks(page: Page): PageBlock[] {
  const { nodes } = page;
  const blocks: PageBlock[] = [];
  const containers = [page.root];
  let container = page.root;
  let run: PageBlock | null = null;
  let atomEnd = 0;
  let linkEnd = 0;
  let controlEnd = 0;
  let countedLinkEnd = 0;

  function start(kind: PageBlock['kind'], element: PageElement, first: PageNode): PageBlock {
    const index = blocks.length;
    const block = { index, kind, element, first, text: '', size: 0, linkSize: 0, controlSize: 0, links: 0, images: 0 };
    blocks.push(block);
    countedLinkEnd = 0;
    return block;
  }

  function addHidden(node: PageNode): void {
    const block = start('hidden', isText(node) ? (node.parent as PageElement) : node, node);
    block.text = textIn(page, node);
    block.size = node.size;
    for (let index = node.index; index < node.end; index++) (nodes[index] as PageNode).block = block.index;
  }

  for (let index = 1; index < nodes.length; index++) {
    const node = nodes[index] as PageNode;
    if (index === atomEnd) run = null;
    while (index >= container.end) {
      containers.pop();
      container = containers[containers.length - 1] as PageElement;
      run = null;
    }

    if (node.hidden) {
      if (node.size > 0 && (isText(node) || node.construct !== 'math')) addHidden(node);
      index = node.end - 1;
      continue;
    }

    if (isText(node)) {
      if (node.size > 0) run ??= start('text', container, node);
      if (!run) continue;
      run.text += node.text;
      run.size += node.size;
      if (index < controlEnd) run.controlSize += node.size;
      if (index < linkEnd && node.size > 0) {
        run.linkSize += node.size;
        if (countedLinkEnd !== linkEnd) run.links++;
        countedLinkEnd = linkEnd;
      }
    } else {
      const { tag } = node;
      if (isLink(node)) linkEnd = node.end;
      else if (CONTROLS.has(tag)) controlEnd = Math.max(controlEnd, node.end);

      if (index < atomEnd) {
        if (run && (node.breaksLine || tag === 'br')) run.text += ' ';
      } else if (isAtom(node) && (node.breaksLine || node.construct !== 'math')) {
        run = start(node.construct as PageBlock['kind'], node, node);
        atomEnd = node.end;
      } else if (node.breaksLine) {
        containers.push(node);
        container = node;
        run = null;
      } else if (tag === 'img' || node.construct === 'math') run ??= start('text', container, node);
      else if (run && tag === 'br') run.text += ' ';
      if (run && tag === 'img') run.images++;
      if (!run || (node.children.length > 0 && node.construct === null && index >= atomEnd)) continue;
    }
    node.block = run.index;
  }

  for (const block of blocks) block.text = squash(block.text);
  return blocks;
}
