// A fetched page has no layout, so what its stylesheets hide is written into `style` attributes, which the engine reads.
import { type Declaration, parseDeclarations, type Rule, type Sheet, WHITE } from './sheet.ts';

/** In characters. More white text than this is on a ground that we failed to see. */
const LONGEST_UNSEEN = 2000;
/** A descendant can undo these. */
const INHERITED = ['visibility', 'font-size', 'color'];
const ANIMATED = ['opacity', 'transform', 'clip-path'];

type Style = Map<string, string>;

function matching(element: Element, sheets: Sheet[], index: 'rules' | 'hiding'): Rule[] {
  const keys = ['*', element.localName];
  if (element.hasAttribute('id')) keys.push(`#${element.getAttribute('id')}`);
  for (const name of element.getAttribute('class')?.split(/\s+/) ?? []) keys.push(`.${name}`);
  const found: Rule[] = [];
  for (const sheet of sheets) {
    const own: Rule[] = [];
    for (const key of keys) for (const rule of sheet[index].get(key) ?? []) if (rule.matches(element)) own.push(rule);
    found.push(...own.sort((a, b) => a.order - b.order));
  }
  return found;
}

function cascade(element: Element, sheets: Sheet[]): Style {
  const rules = matching(element, sheets, 'rules').sort((a, b) => a.weight - b.weight);
  const inline = element.getAttribute('style');
  const all: Declaration[] = [
    ...rules.flatMap((rule) => rule.declarations),
    ...(inline ? parseDeclarations(inline) : []),
  ];
  all.sort((a, b) => Number(a.isImportant) - Number(b.isImportant));
  return new Map(all.map(({ property, value }) => [property, value]));
}

/** Whether nothing but the white page lies behind the element. */
function isOnWhite(element: Element, styleOf: (element: Element) => Style): boolean {
  for (let outer: Element | null = element; outer; outer = outer.parentElement) {
    const style = styleOf(outer);
    // Placed text may lie over a picture.
    if (style.has('background-image') || /absolute|fixed|relative/.test(style.get('position') ?? '')) return false;
    if (style.get('color-scheme') === 'dark') return false;
    const ground = style.get('background-color') ?? 'none';
    if (ground !== 'none' && ground !== 'transparent') return WHITE.test(ground);
  }
  return true;
}

/** `sheets` are in the page's order. If some are missing, the colour behind a text is unknown. */
export function applyStyles(document: Document, sheets: Sheet[], areAllKnown: boolean): void {
  const styles = new Map<Element, Style>();
  const styleOf = (element: Element): Style => {
    const style = styles.get(element) ?? cascade(element, sheets);
    styles.set(element, style);
    return style;
  };
  const hiding = sheets.filter((sheet) => sheet.hiding.size > 0);
  const written: [Element, Style][] = [];
  const pending: [Element | null, isInDoubt: boolean][] = [[document.body?.firstElementChild ?? null, false]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [element, isInDoubt] = next;
    if (!element) continue;
    pending.push([element.nextElementSibling, isInDoubt]);
    const mayBeHidden = matching(element, hiding, 'hiding').length > 0;
    const style = mayBeHidden || isInDoubt ? new Map(styleOf(element)) : undefined;
    if (style) {
      const colour = style.get('color') ?? '';
      const isWhite = areAllKnown && WHITE.test(colour) && (element.textContent?.length ?? 0) < LONGEST_UNSEEN;
      if (isWhite && isOnWhite(element, styleOf)) style.set('background-color', colour);
      // It starts unseen, and is brought in.
      if ((style.get('animation') ?? 'none') !== 'none') for (const name of ANIMATED) style.delete(name);
      // How shown things are displayed takes more of CSS to tell than is read here.
      if (style.get('display') !== 'none' && !element.hasAttribute('hidden')) style.delete('display');
      written.push([element, style]);
    }
    pending.push([element.firstElementChild, isInDoubt || INHERITED.some((name) => style?.has(name))]);
  }
  // Only now, since a selector may test the attribute.
  for (const [element, style] of written) {
    const declarations = Array.from(style, ([property, value]) => `${property}:${value}`);
    if (style.size > 0) element.setAttribute('style', [element.getAttribute('style') ?? '', ...declarations].join(';'));
  }
}
