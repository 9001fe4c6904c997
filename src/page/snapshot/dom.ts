// What later stages read of an element only where they need it.
import type { Page, PageElement, PageNode } from './nodes.ts';

const readable = (element: PageElement): Element => (element.tag === 'form' ? unshadowed(element.dom) : element.dom);

export const attribute = (element: PageElement, name: string): string | null =>
  element.attributed ? readable(element).getAttribute(name) : null;

export const hasOnlyClass = (element: PageElement): boolean =>
  !element.attributed || readable(element).getAttributeNames().join() === 'class';

export const isChecked = (element: PageElement): boolean =>
  (element.dom as Partial<HTMLInputElement>).checked ?? attribute(element, 'checked') !== null;

/** The base URL of the frame that the element is in; undefined in the page itself. */
export function frameBaseUrl(page: Page, { dom }: PageElement): string | undefined {
  const isFramed = page.innerRoots.length > 0 && dom.ownerDocument !== page.root.dom.ownerDocument;
  return isFramed && dom.ownerDocument.defaultView ? dom.baseURI : undefined;
}

export const markupIn = ({ dom }: PageNode): string => (dom as Partial<Element>).innerHTML ?? '';

export const isLoaded = (image: PageElement): boolean => (image.dom as HTMLImageElement).naturalWidth > 0;

export const svgTitle = (element: PageElement): string => element.dom.querySelector('title')?.textContent ?? '';

/** Throws on an invalid selector. Several simple selectors are found much sooner one by one than as a list. */
export function select(page: Page, ...selectors: string[]): PageElement[] {
  const matches = new Set<Element>();
  for (const root of [page.document, ...page.innerRoots]) {
    for (const selector of selectors) for (const match of root.querySelectorAll(selector)) matches.add(match);
  }
  return matches.size > 0 ? page.elements.filter((element) => matches.has(element.dom)) : [];
}

/** The computed value; without layout, the value in the `style` attribute or ''. */
export function styleOf(page: Page, element: PageElement, property: string): string {
  return page.hasLayout ? getComputedStyle(element.dom).getPropertyValue(property) : inlineStyle(element, property);
}

/** The text that a stylesheet writes before or after the element. */
export function generatedText(page: Page, element: PageElement, side: '::before' | '::after'): string {
  if (!page.hasLayout) return '';
  return /^"((?:[^"\\]|\\.)*)"/.exec(getComputedStyle(element.dom, side).content)?.[1] ?? '';
}

export function inlineStyle(element: PageElement, property: string): string {
  const style = attribute(element, 'style')?.toLowerCase();
  if (!style?.includes(property)) return '';
  let value = '';
  for (const declaration of style.split(';')) {
    const colon = declaration.indexOf(':');
    if (declaration.slice(0, colon).trim() === property) value = declaration.slice(colon + 1);
  }
  return value.replace('!important', '').trim();
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Undefined where the element is not laid out. */
export function boxOf(page: Page, element: PageElement): Box | undefined {
  if (!page.hasLayout) return undefined;
  const box = readable(element).getBoundingClientRect();
  return box.width > 0 || box.height > 0 ? box : undefined;
}

/**
 * A form's fields and a document's images hide DOM properties of the same name (`<input name="id">`),
 * so these two are read through their prototype.
 */
export function unshadowed<T extends object>(node: T): T {
  const prototype: object = Object.getPrototypeOf(node);
  // A DOM that keeps its properties on the node, as some do in Node, has no such shadowing.
  if (!('nodeType' in prototype)) return node;
  return new Proxy(node, {
    get(_, key) {
      const value: unknown = Reflect.get(prototype, key, node);
      return typeof value === 'function' ? value.bind(node) : value;
    },
  });
}

export const firstSource = ({ dom }: PageElement): string =>
  dom.querySelector('source[src]')?.getAttribute('src') ?? '';
