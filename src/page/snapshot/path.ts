import { isElement, type PageElement } from './nodes.ts';

const PLAIN_NAME = /^[a-z_][\w-]*$/i;

/** Returns a function that writes CSS paths, sharing the work between elements with common ancestors. */
export function pathWriter(): (element: PageElement) => string {
  const paths = new Map<PageElement, string>();
  /** An element's place among its siblings of the same tag; 0 if it is the only one. */
  const places = new Map<PageElement, number>();

  function placeOf(element: PageElement, parent: PageElement): number {
    if (!places.has(element)) {
      const alike = parent.children.filter(
        (child): child is PageElement => child.tag === element.tag && isElement(child),
      );
      for (const [at, sibling] of alike.entries()) places.set(sibling, alike.length > 1 ? at + 1 : 0);
    }
    return places.get(element) ?? 0;
  }

  function pathOf(element: PageElement): string {
    const { parent, tag, id, className } = element;
    let path = paths.get(element);
    if (path !== undefined) return path;
    const name = PLAIN_NAME.test(tag) ? tag : '*';
    if (!parent) path = name;
    else if (PLAIN_NAME.test(id)) path = `${name}#${id}`;
    else {
      const firstClass = className.split(' ', 1)[0] ?? '';
      const place = placeOf(element, parent);
      path = `${pathOf(parent)} > ${name}${PLAIN_NAME.test(firstClass) ? `.${firstClass}` : ''}${place ? `:nth-of-type(${place})` : ''}`;
    }
    paths.set(element, path);
    return path;
  }

  return pathOf;
}
