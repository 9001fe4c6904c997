// The rules of a stylesheet that bear on whether text is seen.
import { compile, type Options } from 'css-select';
import type { CssNode } from 'css-tree';
import parseCss from 'css-tree/parser';
import { isTraversal, parse as parseSelectors, type Selector } from 'css-what';
import { resolve } from '../address.ts';
import { matchesMedia } from './media.ts';

export const WHITE = /^(?:#fff(?:fff)?|white|rgb\(255[, ]+255[, ]+255\))$/;
const NOTHING = /^[01](?:px)?$/;
const FAR_OFF = /^-(?:\d{3,}|\d{2}r?em)/;

/** The properties that the engine reads where there is no layout, with the values that may hide an element. */
const PROPERTIES: Record<string, RegExp | undefined> = {
  display: /^none$/,
  visibility: /^(?:hidden|collapse)$/,
  'content-visibility': /^hidden$/,
  opacity: /^0?(?:\.0\d*)?$/,
  left: FAR_OFF,
  top: FAR_OFF,
  'margin-left': FAR_OFF,
  'text-indent': FAR_OFF,
  clip: /^rect/,
  'clip-path': /^(?:inset|circle|polygon)/,
  height: NOTHING,
  'max-height': NOTHING,
  width: NOTHING,
  'font-size': /^(?:[0-3](?:\.\d+)?px|0[a-z%]*)$/,
  transform: /-\d{4}|scale[xy]?\(0\)/,
  color: new RegExp(`^transparent$|^rgba\\(.*, ?0\\)$|${WHITE.source}`),
  position: undefined,
  overflow: undefined,
  transition: undefined,
  animation: undefined,
  'color-scheme': undefined,
  'background-color': undefined,
  'background-image': undefined,
  'background-clip': undefined,
};
const ALIASES: Record<string, string> = {
  background: 'background-color',
  'animation-name': 'animation',
  'overflow-y': 'overflow',
  '-webkit-background-clip': 'background-clip',
};

export interface Declaration {
  property: string;
  value: string;
  isImportant: boolean;
}

export interface Rule {
  matches(element: Element): boolean;
  /** By layer, then by specificity. */
  weight: number;
  order: number;
  declarations: Declaration[];
}

export interface Sheet {
  imports: string[];
  /** By the `#id`, `.class` or tag that an element needs in order to match, or else `*`. */
  rules: Map<string, Rule[]>;
  /** Those of them that may hide. */
  hiding: Map<string, Rule[]>;
}

const childrenOf = (node: Node | null): Node[] => Array.from(node?.childNodes ?? []);
const never = () => false;
const SELECTING: Options<Node, Element> = {
  // Rules outlive the pages that they are tried on.
  cacheResults: false,
  relativeSelector: false,
  pseudos: { focus: never, 'focus-within': never, 'focus-visible': never, target: never, 'popover-open': never },
  adapter: {
    isTag: (node): node is Element => node.nodeType === 1,
    getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
    hasAttrib: (element, name) => element.hasAttribute(name),
    getName: (element) => element.localName,
    getParent: (node) => node.parentNode,
    getChildren: childrenOf,
    getSiblings: (node) => childrenOf(node.parentNode),
    prevElementSibling: (node) => (node as Element).previousElementSibling,
    getText: (node) => node.textContent ?? '',
    removeSubsets: (nodes) => nodes,
  },
};

/** `#id` or `.class`, as opposed to a test of the attribute. */
function shorthandOf(part: Selector): string | undefined {
  if (part.type !== 'attribute' || part.ignoreCase !== 'quirks') return undefined;
  return (part.name === 'id' ? '#' : '.') + part.value;
}

function specificity(selector: Selector[]): number {
  return selector.reduce((sum, part) => {
    if (part.type === 'tag') return sum + 1;
    if (part.type === 'attribute') return sum + (shorthandOf(part)?.startsWith('#') ? 1e4 : 100);
    if (part.type !== 'pseudo' || part.name === 'where') return sum;
    return sum + (Array.isArray(part.data) ? Math.max(...part.data.map(specificity)) : 100);
  }, 0);
}

function keyOf(selector: Selector[]): string {
  const subject = selector.slice(selector.findLastIndex(isTraversal) + 1);
  return (
    subject.map(shorthandOf).find(Boolean) ?? subject.find((part) => part.type === 'tag')?.name.toLowerCase() ?? '*'
  );
}

/** Like a browser, this passes over a selector that it does not know. */
function attempt<Value>(make: () => Value, otherwise: Value): Value {
  try {
    return make();
  } catch {
    return otherwise;
  }
}

function declarationsIn(nodes: CssNode[]): Declaration[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'Declaration' || node.value.type !== 'Raw') return [];
    const name = node.property.toLowerCase();
    const property = ALIASES[name] ?? name;
    // An address may hold a semicolon, which would end the declaration in a `style` attribute.
    const value = node.value.value
      .toLowerCase()
      .replace(/url\(.*\)|\/\*.*?\*\//gs, (part) => (part[0] === 'u' ? 'url()' : ''));
    return property in PROPERTIES ? { property, value: value.trim(), isImportant: Boolean(node.important) } : [];
  });
}

const RAW = { parseAtrulePrelude: false, parseRulePrelude: false, parseValue: false };
const nodesIn = (node: CssNode | null): CssNode[] =>
  node && 'children' in node ? Array.from(node.children ?? []) : [];

export const parseDeclarations = (style: string): Declaration[] =>
  declarationsIn(nodesIn(parseCss(style, { ...RAW, context: 'declarationList' })));

function mayHide(declarations: Declaration[]): boolean {
  const given = (name: string) => declarations.findLast(({ property }) => property === name)?.value;
  return (
    declarations.some(({ property, value }) => PROPERTIES[property]?.test(value)) ||
    (given('color') ?? '') === given('background-color')
  );
}

export function parseSheet(css: string, url: string): Sheet {
  const sheet: Sheet = { imports: [], rules: new Map(), hiding: new Map() };
  let order = 0;

  function add(selectors: string, declarations: Declaration[], isLayered: boolean): void {
    const indexes = mayHide(declarations) ? [sheet.rules, sheet.hiding] : [sheet.rules];
    for (const selector of attempt(() => parseSelectors(selectors), [])) {
      const key = keyOf(selector);
      let test: Rule['matches'] | undefined;
      const matches = (element: Element) => {
        test ??= attempt<Rule['matches']>(() => compile([selector], SELECTING), never);
        return test(element);
      };
      const rule = { matches, weight: (isLayered ? 0 : 1e6) + specificity(selector), order: order++, declarations };
      for (const index of indexes) if (!index.get(key)?.push(rule)) index.set(key, [rule]);
    }
  }

  function visit(block: CssNode | null, selectors: string, isLayered: boolean): void {
    const nodes = nodesIn(block);
    const declarations = declarationsIn(nodes);
    if (selectors && declarations.length > 0) add(selectors, declarations, isLayered);
    for (const node of nodes) {
      if (node.type !== 'Rule' && node.type !== 'Atrule') continue;
      const prelude = node.prelude?.type === 'Raw' ? node.prelude.value.trim() : '';
      const name = node.type === 'Atrule' ? node.name.toLowerCase() : '';
      if (node.type === 'Rule') {
        const nested = prelude.includes('&') ? prelude : `& :is(${prelude})`;
        visit(node.block, selectors ? nested.replaceAll('&', `:is(${selectors})`) : prelude, isLayered);
      } else if (name === 'import') {
        const [, reference = '', media = ''] = /^(?:url\(\s*)?["']?([^"')]+)["']?\s*\)?(.*)/is.exec(prelude) ?? [];
        const target = resolve(reference, url);
        if (target && matchesMedia(media.replace(/(?:layer|supports)\(.*?\)/g, ''))) sheet.imports.push(target);
      } else if (name === 'layer') visit(node.block, selectors, true);
      else if (
        name === 'supports' ? !prelude.startsWith('not') : /^(?:media|container)$/.test(name) && matchesMedia(prelude)
      )
        visit(node.block, selectors, isLayered);
    }
  }

  visit(parseCss(css, RAW), '', false);
  return sheet;
}
