// Reads how each element is displayed, and marks what no reader can reach.
import { concealmentByLayout, SENTENCE } from './concealment.ts';
import { hideCovered } from './covers.ts';
import { concealmentByMarkup, declaredDisplay } from './declared.ts';
import { attribute, styleOf, unshadowed } from './dom.ts';
import { type Layer, layerReader } from './layer.ts';
import { headingLevel, hide, type Kind, type Page, type PageElement, type PageNode } from './nodes.ts';
import { elementsOfKind } from './query.ts';
import type { Opens } from './reach.ts';

/** These matter even when they hold no text. */
const SELF_SHOWING = /^(?:img|br|iframe|td|th)$/;
const ENOUGH_ALIKE = 100;
const SEEN = { opacityProperty: true, visibilityProperty: true };

/**
 * Elements of one kind and inline style under one chain of such, with no id on the way, all but always look alike.
 * Style is the costliest thing to read, so once one of them proves plainly shown, the short ones are asked only for
 * `display`, and once very many have had their tag's own, those without attributes are asked nothing.
 */
interface Lineage {
  children: Map<Kind | string, Lineage> | null;
  /** How far one of them was checked and found shown; infinitely short of that once one was not. */
  shown: number;
  /** How many of them were checked in full. */
  checked: number;
  /** How many of them had their tag's own `display`; minus infinity once one had another. */
  unstyled: number;
  /** For a highlighter's tokens, which are asked nothing. */
  isToken: boolean;
}

// What an element has to show, as flags.
const BOX = 1;
const OWN_TEXT = 2;
const A_SENTENCE = 4;

export function readAppearance(page: Page, scope: PageElement, opens: Opens): void {
  const { nodes, hasLayout } = page;
  const contents = contentFlags(page);
  const layerOf = layerReader(page);
  const concealmentOf = hasLayout ? concealmentByLayout(page, layerOf) : concealmentByMarkup(page);
  const lineages = new Array<Lineage>(nodes.length);
  const placed: Layer[] = [];
  lineages[scope.index] = newLineage();
  let codeEnd = 0;

  for (let index = scope.index + 1; index < scope.end; index++) {
    const content = contents[index] as number;
    if (content === 0) continue;
    const element = nodes[index] as PageElement;
    if (element.hidden || element.tag === 'script') {
      index = element.end - 1;
      continue;
    }
    const parent = element.parent as PageElement;
    const isShut = parent.tag === 'details' && element.tag !== 'summary' && attribute(parent, 'open') === null;
    element.collapsed ||= parent.collapsed || isShut;
    const lineage = lineageOf(element, lineages[parent.index] as Lineage, element.collapsed);
    lineages[index] = lineage;
    const depth = content & (BOX | OWN_TEXT);
    let isKnown = lineage.shown >= depth && (content < A_SENTENCE || lineage.checked >= ENOUGH_ALIKE);
    if (isKnown && element.size >= SENTENCE && !element.collapsed)
      isKnown = unshadowed(element.dom).checkVisibility(SEEN);
    if (isKnown && lineage.isToken && attribute(element, 'hidden') === null) continue;

    if (!isKnown || lineage.unstyled < ENOUGH_ALIKE || element.attributed) {
      const computed = hasLayout ? getComputedStyle(element.dom).display : declaredDisplay(element);
      const display = element.tag === 'noscript' ? 'block' : computed || element.display;
      lineage.unstyled += display === element.display ? 1 : -Infinity;
      if (display !== element.display)
        setDisplay(page, element, display, ((contents[parent.index] as number) & OWN_TEXT) > 0);
      const concealment = display === 'none' ? 'folded' : isKnown ? undefined : concealmentOf(element, depth > BOX);
      if (concealment) {
        if (display !== 'none') lineage.shown = -Infinity;
        if (Array.isArray(concealment)) for (const text of concealment) hide(page, text);
        else if (concealment === 'entering' || opens(element, concealment)) element.collapsed = true;
        else hide(page, element);
      } else if (hasLayout && !isKnown) {
        if (lineage.shown >= 0) lineage.shown = Math.max(lineage.shown, depth);
        lineage.checked++;
        lineage.isToken = index < codeEnd && display === 'inline' && element.tag === 'span';
        if (content >= A_SENTENCE && !element.collapsed) placed.push(layerOf(element));
      }
    }
    if (element.tag === 'pre') codeEnd = Math.max(codeEnd, element.end);
    // The inside of these is drawn by other rules, or not at all.
    if (element.hidden || element.construct || element.tag === 'select') index = element.end - 1;
  }
  hideCovered(page, placed, layerOf);
}

const newLineage = (): Lineage => ({ children: null, shown: 0, checked: 0, unstyled: 0, isToken: false });

function childOf(parent: Lineage, key: Kind | string): Lineage {
  parent.children ??= new Map();
  let lineage = parent.children.get(key);
  if (!lineage) {
    lineage = newLineage();
    parent.children.set(key, lineage);
  }
  return lineage;
}

/** Less can be asked in a closed panel, so what passes there vouches for nothing outside one. */
function lineageOf(element: PageElement, parent: Lineage, isClosed: boolean): Lineage {
  if (element.id !== '') return newLineage();
  const lineage = childOf(isClosed ? childOf(parent, 'closed') : parent, element.kind);
  const style = attribute(element, 'style');
  return style === null ? lineage : childOf(lineage, `{${style}`);
}

function contentFlags(page: Page): Uint8Array {
  const { nodes } = page;
  const flags = new Uint8Array(nodes.length);
  for (const { index } of elementsOfKind(page, ({ tag }) => SELF_SHOWING.test(tag), false)) flags[index] = BOX;
  for (let index = nodes.length - 1; index > 0; index--) {
    const node = nodes[index] as PageNode;
    const parent = (node.parent as PageElement).index;
    let passed = 0;
    if (node.text !== null) {
      if (node.size > 0) passed = BOX | OWN_TEXT | (node.size >= SENTENCE ? A_SENTENCE : 0);
    } else {
      if (node.construct) flags[index] = BOX | ((flags[index] as number) & OWN_TEXT);
      passed = (flags[index] as number) & ~OWN_TEXT;
    }
    flags[parent] = (flags[parent] as number) | passed;
  }
  return flags;
}

function setDisplay(page: Page, element: PageElement, display: string, isAmidWords: boolean): void {
  const parent = element.parent as PageElement;
  element.display = display;
  // A run-in heading is still a heading.
  if (display === 'none' || display === 'contents' || (element.breaksLine && headingLevel(element) > 0)) return;
  if (display === 'inline' || display === 'math' || display.startsWith('ruby')) element.breaksLine = false;
  // Columns are often inline boxes; between words, such a box is a word.
  else if (display.startsWith('inline')) element.breaksLine &&= !isAmidWords;
  // A drop cap and the items of a flex row compute to `block`, yet share their line.
  else if (parent.display.endsWith('flex'))
    element.breaksLine ||= styleOf(page, parent, 'flex-direction').startsWith('column');
  else element.breaksLine ||= parent.display !== 'inline-grid' && !/left|right/.test(styleOf(page, element, 'float'));
}
