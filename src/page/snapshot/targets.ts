import { attribute } from './dom.ts';
import type { Page, PageElement } from './nodes.ts';

/** Returns a look-up by id or anchor name, which indexes the page on its first use. */
export function targetFinder(page: Page): (id: string) => PageElement | undefined {
  let targets: Map<string, PageElement> | undefined;
  return (id) => {
    if (!targets) {
      targets = new Map();
      for (const element of page.elements) {
        const name = element.id || (element.tag === 'a' && attribute(element, 'name'));
        if (name && !targets.has(name)) targets.set(name, element);
      }
    }
    return targets.get(id);
  };
}
