// Searches of the plain-data tree.
import { isElement, type Kind, type Page, type PageElement, type PageNode } from './nodes.ts';

type Test = (element: PageElement) => boolean;

export const childElements = (element: PageElement): PageElement[] => element.children.filter(isElement);

/** In reading order, unless that is not needed. */
export function elementsOfKind(page: Page, test: (kind: Kind) => boolean, inOrder = true): PageElement[] {
  const found: PageElement[] = [];
  for (const kind of page.kinds.filter(test)) for (const element of kind.elements) found.push(element);
  return inOrder ? found.sort((a, b) => a.index - b.index) : found;
}

/** The element itself or its nearest ancestor that passes, looking at most `reach` levels up. */
export function closest(start: PageElement | null, test: Test, reach = Infinity): PageElement | undefined {
  for (let element = start, level = 0; element && level <= reach; element = element.parent, level++) {
    if (test(element)) return element;
  }
  return undefined;
}

export function find(page: Page, scope: PageElement, test: Test): PageElement | undefined {
  for (let index = scope.index + 1; index < scope.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (isElement(node) && test(node)) return node;
  }
  return undefined;
}

/** The outermost descendants that pass. */
export function findAll(page: Page, scope: PageElement, test: Test): PageElement[] {
  const found: PageElement[] = [];
  for (let index = scope.index + 1; index < scope.end; ) {
    const node = page.nodes[index] as PageNode;
    const passes = isElement(node) && test(node);
    if (passes) found.push(node);
    index = passes ? node.end : index + 1;
  }
  return found;
}

/** The next sibling that is not white space. */
export function nextSibling(page: Page, node: PageNode): PageNode | undefined {
  for (let next = page.nodes[node.end]; next?.parent === node.parent; next = page.nodes[next.end]) {
    if (isElement(next) || next.text.trim()) return next;
  }
  return undefined;
}

/** The previous sibling that is not white space. */
export function previousSibling(page: Page, node: PageNode): PageNode | undefined {
  for (let index = node.index - 1; node.parent && index > node.parent.index; ) {
    let previous = page.nodes[index] as PageNode;
    while (previous.parent && previous.parent !== node.parent) previous = previous.parent;
    if (isElement(previous) || previous.text.trim()) return previous;
    index = previous.index - 1;
  }
  return undefined;
}

/** By rough ranges: a Unicode class costs more to compile than this is worth. */
export const hasWords = (text: string): boolean => /[\w\u00c0-\u1fff\u3040-\ud7ff]/.test(text);

export const squash = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

/** The text that a reader can reach, on one line. A hidden node gives its own hidden text. */
export function textIn(page: Page, scope: PageNode): string {
  let text = '';
  let lineEnd = Infinity;
  for (let index = scope.index; index < scope.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (node.hidden && !scope.hidden) continue;
    if (index >= lineEnd) {
      text += ' ';
      lineEnd = Infinity;
    }
    if (!isElement(node)) text += node.text;
    else if (node.breaksLine || node.tag === 'br') {
      text += ' ';
      lineEnd = node.end;
    }
  }
  return squash(text);
}

/** Every character below the node, hidden or not, as the source has it. */
export function rawText(page: Page, scope: PageNode): string {
  let text = '';
  for (let index = scope.index; index < scope.end; index++) text += page.nodes[index]?.text ?? '';
  return text;
}

export const hasClass = (element: PageElement, name: string): boolean =>
  element.className.includes(name) && element.className.split(/\s+/).includes(name);
