// Reads how each element is displayed, and marks what no reader can reach.
import { type Concealment, concealmentOf, declaredStyle, type Style } from './concealment.ts';
import { attribute, styleOf } from './dom.ts';
import { headingLevel, hide, type Kind, type Page, type PageElement, type PageNode } from './nodes.ts';
import { elementsOfKind } from './query.ts';

/** These matter even when they hold no text. */
const SELF_SHOWING = /^(?:img|br|iframe|td|th)$/;
/** Room for a sentence: an element with this much text is always checked itself. */
const LONGEST_SHARED = 60;
const ENOUGH_UNSTYLED = 100;

/**
 * Elements of one kind under one chain of kinds, with no id or inline style on the way, are all but always styled alike.
 * Style is the costliest thing to read, so once one of them proves plainly shown, the rest are asked only for `display`,
 * and once very many have had their tag's own, those without attributes are asked nothing.
 */
interface Lineage {
  children: Map<Kind, Lineage> | null;
  /** How far one of them was checked and found shown. */
  shown: number;
  /** How many of them had their tag's own `display`; minus infinity once one had another. */
  unstyled: number;
  /** For a highlighter's tokens, which are asked nothing. */
  isToken: boolean;
}

const UNCHECKED = 0;
const AS_BOX = 1;
const WITH_TEXT = 2;

export function readAppearance(page: Page, scope: PageElement, opens: (element: PageElement) => boolean): void {
  const { nodes } = page;
  const depths = checkDepths(page);
  const lineages = new Array<Lineage>(nodes.length);
  lineages[scope.index] = newLineage();
  let codeEnd = 0;

  for (let index = scope.index + 1; index < scope.end; index++) {
    const depth = depths[index] as number;
    if (depth === UNCHECKED) continue;
    const element = nodes[index] as PageElement;
    if (element.hidden || element.tag === 'script') {
      index = element.end - 1;
      continue;
    }
    const parent = element.parent as PageElement;
    const lineage = lineageOf(element, lineages[parent.index] as Lineage);
    lineages[index] = lineage;
    element.collapsed = parent.collapsed;
    const isKnown = lineage.shown >= depth && (depth === AS_BOX || element.size < LONGEST_SHARED);
    if (isKnown && lineage.isToken && attribute(element, 'hidden') === null) continue;

    const isUsual = isKnown && lineage.unstyled >= ENOUGH_UNSTYLED && !element.attributed;
    const style = isUsual ? undefined : page.hasLayout ? getComputedStyle(element.dom) : declaredStyle(element);
    if (style) {
      const display = element.tag === 'noscript' ? 'block' : style.display || element.display;
      lineage.unstyled += display === element.display ? 1 : -Infinity;
      if (display !== element.display) setDisplay(page, element, display, style, depths[parent.index] === WITH_TEXT);
      const concealment: Concealment | null =
        display === 'none' ? 'folded' : isKnown ? null : concealmentOf(page, element, style, depth === WITH_TEXT);
      if (concealment === 'folded' && opens(element)) element.collapsed = true;
      else if (concealment) hide(page, element);
      else if (page.hasLayout && !element.collapsed) {
        lineage.shown = Math.max(lineage.shown, depth);
        lineage.isToken = index < codeEnd && display === 'inline' && element.tag === 'span';
      }
    }
    if (element.tag === 'pre') codeEnd = Math.max(codeEnd, element.end);
    // The inside of these is drawn by other rules, or not at all.
    if (element.hidden || element.construct || element.tag === 'select') index = element.end - 1;
  }
}

const newLineage = (): Lineage => ({ children: null, shown: UNCHECKED, unstyled: 0, isToken: false });

function lineageOf(element: PageElement, parent: Lineage): Lineage {
  if (element.attributed && (element.id !== '' || attribute(element, 'style') !== null)) return newLineage();
  parent.children ??= new Map();
  let lineage = parent.children.get(element.kind);
  if (!lineage) {
    lineage = newLineage();
    parent.children.set(element.kind, lineage);
  }
  return lineage;
}

/** How far each element must be checked: not at all if it has nothing to show. */
function checkDepths(page: Page): Uint8Array {
  const { nodes } = page;
  const depths = new Uint8Array(nodes.length);
  for (const { index } of elementsOfKind(page, ({ tag }) => SELF_SHOWING.test(tag), false)) depths[index] = AS_BOX;
  for (let index = nodes.length - 1; index > 0; index--) {
    const node = nodes[index] as PageNode;
    const parent = (node.parent as PageElement).index;
    if (node.text !== null) {
      if (node.size > 0) depths[parent] = WITH_TEXT;
    } else if (depths[index] || node.construct) {
      depths[index] ||= AS_BOX;
      depths[parent] ||= AS_BOX;
    }
  }
  return depths;
}

function setDisplay(page: Page, element: PageElement, display: string, style: Style, isAmidWords: boolean): void {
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
  else element.breaksLine ||= parent.display !== 'inline-grid' && !/left|right/.test(style.getPropertyValue('float'));
}
