// Whether an element without text is seen. The walk asks only about text, and a field's value or a label is none.
import { isSlit, rectOf } from './box.ts';
import { concealmentByLayout } from './concealment.ts';
import { concealmentByMarkup, declaredDisplay } from './declared.ts';
import { SMALLEST_FONT } from './glance.ts';
import { hasInk } from './ink.ts';
import { layerReader } from './layer.ts';
import type { Page, PageElement } from './nodes.ts';
import { closest } from './query.ts';
import { viewTest } from './view.ts';

type Test = (element: PageElement) => boolean;

const FIELD = /^(?:input|textarea|select)$/;
const tests = new WeakMap<Page, Test>();

export function isSeen(page: Page, element: PageElement): boolean {
  const test = tests.get(page) ?? (page.hasLayout ? testByLayout(page) : testByMarkup(page));
  tests.set(page, test);
  return !element.hidden && test(element);
}

/** Whether the element, or a wrapper without text around it, fails the test. Those with text have been asked. */
function isInConcealed(element: PageElement, isConcealed: Test): boolean {
  for (let outer = element; outer.parent && outer.size === 0 && !outer.collapsed; outer = outer.parent) {
    if (isConcealed(outer)) return true;
  }
  return false;
}

function testByMarkup(page: Page): Test {
  const concealmentOf = concealmentByMarkup(page);
  return (element) =>
    !isInConcealed(element, (outer) => declaredDisplay(outer) === 'none' || concealmentOf(outer, true) !== undefined);
}

function testByLayout(page: Page): Test {
  const layerOf = layerReader(page);
  const concealmentOf = concealmentByLayout(page, layerOf);
  const isInView = viewTest(page, layerOf);
  return (element) => {
    const isClosed = closest(element, ({ collapsed }) => collapsed) !== undefined;
    const isConcealed = (outer: PageElement) =>
      layerOf(outer).style.display === 'none' ||
      (!isClosed && (concealmentOf(outer, false) ?? 'entering') !== 'entering');
    if (isInConcealed(element, isConcealed)) return false;
    const layer = layerOf(element);
    const box = isClosed || layer.style.display === 'contents' ? undefined : rectOf(element);
    if (box && (isSlit(box) || !isInView(element, box))) return false;
    // A box or a button that is ticked shows no letters.
    if (!FIELD.test(element.tag) || /checkbox|radio/.test((element.dom as HTMLInputElement).type)) return true;
    return Number.parseFloat(layer.style.fontSize) >= SMALLEST_FONT && hasInk(page, layer, box, layerOf);
  };
}
