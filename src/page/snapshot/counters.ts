// The browser does not tell a script what a CSS counter shows, so the counting is done again here.
import { chinese, roman } from '../../document/numerals.ts';
import { attribute } from './dom.ts';
import type { Page, PageElement } from './nodes.ts';

interface Counter {
  value: number;
  /** The element among whose children it was made, and where its scope ends. */
  owner: PageElement | null;
  end: number;
}

/** The values of every counter in scope at an element's `::before`, outermost first. */
export type CounterValues = Map<string, number[]>;

const CHANGE = /([^\s]+) (-?\d+)/g;

/** Returns a look-up that counts on through the page only as far as it is asked. */
export function counterReader(page: Page): (element: PageElement) => CounterValues | undefined {
  const stacks = new Map<string, Counter[]>();
  const seen = new Map<PageElement, CounterValues>();
  let next = 0;

  function stackAt(name: string, { index }: PageElement): Counter[] {
    const stack = stacks.get(name) ?? [];
    stacks.set(name, stack);
    while ((stack.at(-1)?.end ?? Infinity) <= index) stack.pop();
    return stack;
  }

  function reset(name: string, value: number, element: PageElement, owner: PageElement | null): Counter {
    const stack = stackAt(name, element);
    if (stack.at(-1)?.owner === owner) stack.pop();
    // Later siblings see it too, unless their parent has one of that name.
    const counter = { value, owner, end: (stack.length > 0 ? element : (owner ?? element)).end };
    stack.push(counter);
    return counter;
  }

  function apply(
    style: Pick<CSSStyleDeclaration, 'counterReset' | 'counterIncrement' | 'counterSet'>,
    element: PageElement,
    owner: PageElement | null,
  ): void {
    const current = (name: string) => stackAt(name, element).at(-1) ?? reset(name, 0, element, owner);
    for (const [, name = '', by] of style.counterReset.matchAll(CHANGE)) reset(name, Number(by), element, owner);
    for (const [, name = '', by] of style.counterIncrement.matchAll(CHANGE)) current(name).value += Number(by);
    for (const [, name = '', to] of style.counterSet.matchAll(CHANGE)) current(name).value = Number(to);
  }

  function count(element: PageElement): void {
    const { tag, dom } = element;
    const { counterReset, counterIncrement, counterSet } = getComputedStyle(dom);
    // Lists keep a counter of their own, which computed style does not mention.
    const implied = (stated: string, value: number) =>
      Number.isFinite(value) && !stated.includes('list-item') ? `list-item ${value} ${stated}` : stated;
    const changes = {
      counterReset: implied(
        counterReset,
        tag === 'ol' || tag === 'ul' ? Number(attribute(element, 'start') ?? 1) - 1 : NaN,
      ),
      counterIncrement: implied(counterIncrement, element.display === 'list-item' ? 1 : NaN),
      counterSet: implied(counterSet, tag === 'li' ? Number(attribute(element, 'value') ?? NaN) : NaN),
    };
    if (!element.parent) apply(getComputedStyle(page.document.documentElement), element, null);
    apply(changes, element, element.parent);
    const before = getComputedStyle(dom, '::before');
    if (before.content !== 'none' && before.display !== 'none') apply(before, element, element);
    seen.set(
      element,
      new Map(Array.from(stacks.keys(), (name) => [name, stackAt(name, element).map(({ value }) => value)])),
    );
  }

  return (wanted) => {
    for (let element = page.elements[next]; element && element.index <= wanted.index; element = page.elements[next]) {
      next++;
      const { end, display, construct, breaksLine, attributed } = element;
      const isOut = display === 'none' && !element.collapsed;
      if (!isOut && (breaksLine || attributed || element.children.length === 0 || element === wanted)) count(element);
      if (isOut || construct === 'code' || construct === 'math')
        while ((page.elements[next]?.index ?? Infinity) < end) next++;
    }
    return seen.get(wanted);
  };
}

const alphabetic = (value: number, letters: string): string =>
  value > 0
    ? alphabetic(Math.floor((value - 1) / letters.length), letters) + letters.charAt((value - 1) % letters.length)
    : '';

/** A number in a CSS counter style; in digits, for the styles that are not known here. */
export function formatCount(value: number, style: string): string {
  const inCase = (label: string) => (style.startsWith('upper') ? label.toUpperCase() : label);
  if (value < 1 || value > 3999) return String(value);
  if (/-(?:alpha|latin)$/.test(style)) return inCase(alphabetic(value, 'abcdefghijklmnopqrstuvwxyz'));
  if (style.endsWith('-roman')) return inCase(roman(value));
  if (style === 'lower-greek') return alphabetic(value, 'αβγδεζηθικλμνξοπρστυφχψω');
  return /cjk-(?:ideo|deci)|chinese-informal/.test(style) && value <= 99 ? chinese(value) : String(value);
}

const customStyles = new WeakMap<Page, Map<string, CSSCounterStyleRule>>();

function rulesOf(sheet: CSSStyleSheet): CSSRule[] {
  try {
    return Array.from(sheet.cssRules);
  } catch {
    // A stylesheet from another origin cannot be read.
    return [];
  }
}

function customStyle(page: Page, name: string): CSSCounterStyleRule | undefined {
  if (!page.hasLayout || /^(?:|none|disc|circle|square|decimal|(?:lower|upper)-(?:alpha|latin|roman))$/.test(name))
    return undefined;
  const read = () =>
    Array.from(page.document.styleSheets)
      .flatMap(rulesOf)
      .filter((rule): rule is CSSCounterStyleRule => 'system' in rule);
  const styles = customStyles.get(page) ?? new Map(read().map((rule) => [rule.name, rule]));
  customStyles.set(page, styles);
  return styles.get(name);
}

/** The browser's marker for a list item; empty where that is a bullet, or a number as Markdown writes it. */
export function listLabel(page: Page, number: number, style: string): string {
  const { system = style, prefix = '', suffix = '' } = customStyle(page, style) ?? {};
  const count = formatCount(number, system.replace('extends ', ''));
  const [open, close] = [prefix, suffix].map((affix) => affix.replaceAll('"', '').trim());
  if (/\d/.test(count) && !(open && system.includes('decimal'))) return '';
  return open + count + (close || (/cjk|chinese/.test(system) ? '、' : '.'));
}
