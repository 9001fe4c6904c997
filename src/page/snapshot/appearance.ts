// Reads how each element is displayed, and marks what no reader can reach.
import { concealmentByLayout, SENTENCE } from './concealment.ts';
import { hideCovered, mayBeCovered } from './covers.ts';
import { concealmentByMarkup, declaredDisplay } from './declared.ts';
import { attribute, styleOf } from './dom.ts';
import { isDrawn, isPlainLabel, lookReader } from './glance.ts';
import { type Layer, layerReader } from './layer.ts';
import { headingLevel, hide, type Kind, type Page, type PageElement, type PageNode } from './nodes.ts';
import { elementsOfKind } from './query.ts';
import type { Opens } from './reach.ts';

/** These matter even when they hold no text. */
const SELF_SHOWING = /^(?:img|br|iframe|td|th)$/;
const ENOUGH_UNSTYLED = 100;
/** From 4px up. The rows and cells of a grid differ only in these. */
const ORDINARY_LENGTH = /(?<![-\d.])(?:[1-9]\d+|[4-9])(?:\.\d+)?px/g;

/**
 * Elements of one kind and inline style under one chain of such, with no id on the way, all but always look alike.
 * Style is the costliest thing to read, so once one of them proves plainly shown, the rest get only a glance, the short ones only at
 * `display`, and once very many have had their tag's own, those without attributes are asked nothing.
 */
interface Lineage {
  children: Map<Kind | string, Lineage> | null;
  /** How far one of them was checked and found shown; infinitely short of that once one was not. */
  shown: number;
  /** Of the last sentence among them that was found legible. */
  look: string;
  /** How many of them had their tag's own `display`; minus infinity once one had another. */
  unstyled: number;
  /** For a highlighter's tokens, which are asked nothing. */
  isToken: boolean;
}

// What an element has to show, as flags.
const BOX = 1;
const OWN_TEXT = 2;
/** Any text but the short one of a link or a button. */
const PROSE = 4;
const A_SENTENCE = 8;

export function readAppearance(page: Page, scope: PageElement, opens: Opens): void {
  const { nodes, hasLayout } = page;
  const contents = contentFlags(page);
  const layerOf = layerReader(page);
  const concealmentOf = hasLayout ? concealmentByLayout(page, layerOf) : concealmentByMarkup(page);
  const lookOf = hasLayout ? lookReader() : undefined;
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
    const lineage = lineageOf(element, lineages[parent.index] as Lineage, content < PROSE);
    lineages[index] = lineage;
    const depth = content & (BOX | OWN_TEXT);
    const hasOwnText = depth > BOX;
    const isSentence = hasOwnText && (content & A_SENTENCE) > 0;
    const isLong = element.size >= SENTENCE && !element.collapsed;
    const isKnown = lineage.shown >= depth && !(isLong && (!isDrawn(element) || mayBeCovered(page, element)));
    if (isKnown && !isSentence && lineage.isToken && attribute(element, 'hidden') === null) continue;

    if (!isKnown || isSentence || lineage.unstyled < ENOUGH_UNSTYLED || element.attributed) {
      const style = hasLayout ? getComputedStyle(element.dom) : undefined;
      const display =
        element.tag === 'noscript' ? 'block' : (style ? style.display : declaredDisplay(element)) || element.display;
      lineage.unstyled += display === element.display ? 1 : -Infinity;
      if (display !== element.display)
        setDisplay(page, element, display, ((contents[parent.index] as number) & OWN_TEXT) > 0);

      const isAsked = style && display !== 'none';
      // Most lineages have one member, so the first is not worth remembering. A closed panel has no places to compare.
      const look =
        isAsked && isSentence && lineage.shown >= depth && !element.collapsed ? (lookOf?.(element, style) ?? '') : '';
      const isTrusted = isKnown && (!isSentence || (look !== '' && look === lineage.look));
      const isLabel =
        isAsked && !isTrusted && content < PROSE && !element.collapsed && isPlainLabel(element, style, hasOwnText);
      const layer = isAsked && !isTrusted && !isLabel ? layerOf(element, style) : undefined;
      const concealment =
        display === 'none' ? 'folded' : isTrusted || isLabel ? undefined : concealmentOf(element, hasOwnText);
      if (concealment) {
        if (display !== 'none') lineage.shown = -Infinity;
        if (Array.isArray(concealment)) for (const text of concealment) hide(page, text);
        else if (concealment === 'entering' || opens(element, concealment)) element.collapsed = true;
        else hide(page, element);
      } else if (isAsked && !isTrusted) {
        if (lineage.shown >= 0) lineage.shown = Math.max(lineage.shown, depth);
        lineage.look = look || lineage.look;
        lineage.isToken = index < codeEnd && display === 'inline' && element.tag === 'span';
        if (layer && isLong && content & A_SENTENCE) placed.push(layer);
      }
    }
    if (element.tag === 'pre') codeEnd = Math.max(codeEnd, element.end);
    // The inside of these is drawn by other rules, or not at all.
    if (element.hidden || element.construct || element.tag === 'select') index = element.end - 1;
  }
  hideCovered(page, placed, layerOf);
}

const newLineage = (): Lineage => ({ children: null, shown: 0, look: '', unstyled: 0, isToken: false });

function childOf(parent: Lineage, key: Kind | string): Lineage {
  parent.children ??= new Map();
  let lineage = parent.children.get(key);
  if (!lineage) {
    lineage = newLineage();
    parent.children.set(key, lineage);
  }
  return lineage;
}

/** Less is asked of a label or in a closed panel, so what passes there vouches for nothing else. */
function lineageOf(element: PageElement, parent: Lineage, isLabel: boolean): Lineage {
  if (element.id !== '') return newLineage();
  const branch = element.collapsed ? childOf(parent, 'closed') : isLabel ? childOf(parent, 'label') : parent;
  const lineage = childOf(branch, element.kind);
  const style = attribute(element, 'style');
  return style === null ? lineage : childOf(lineage, `{${style.replace(ORDINARY_LENGTH, '')}`);
}

function contentFlags(page: Page): Uint8Array {
  const { nodes } = page;
  const flags = new Uint8Array(nodes.length);
  for (const { index } of elementsOfKind(page, ({ tag }) => SELF_SHOWING.test(tag), false)) flags[index] = BOX;
  const isLabel = new Uint8Array(nodes.length);
  for (const { index, end, size } of elementsOfKind(page, ({ tag }) => tag === 'a' || tag === 'button', false)) {
    if (size < SENTENCE) isLabel.fill(1, index, end);
  }
  for (let index = nodes.length - 1; index > 0; index--) {
    const node = nodes[index] as PageNode;
    const parent = (node.parent as PageElement).index;
    let passed = 0;
    if (node.text !== null) {
      if (node.size > 0)
        passed = BOX | OWN_TEXT | (node.size >= SENTENCE ? PROSE | A_SENTENCE : isLabel[index] ? 0 : PROSE);
    } else {
      if (node.construct) flags[index] = BOX | PROSE | ((flags[index] as number) & OWN_TEXT);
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
