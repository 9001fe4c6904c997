// What a stylesheet says of kept text: its weight, its strike, its rise, and the words drawn before and after it.
import { attribute, inlineStyle } from './dom.ts';
import { headingLevel, type Kind, type Page, type PageElement } from './nodes.ts';

export interface Look {
  isBold: boolean;
  isStruck: boolean;
  rise: 'super' | 'sub' | undefined;
  /** Whether `::before` and `::after` have anything to write. */
  before: boolean;
  after: boolean;
}

/** Style is costly to read, and elements with the same tags, classes and states all the way up share theirs. */
interface Lineage extends Look {
  /** In a heading or the like, where bold says nothing more. */
  standsOut: boolean;
  children: Map<Kind, Map<string, Lineage>>;
}

const STANDS_OUT = /^(?:body|th|dt|summary|button|caption|legend)$/;
const STATE = /^[a-z-]{0,12}$/i;

/** Attributes that a selector may test. A value counts where it names a state, not where it is an id. */
function statesOf(element: PageElement): string {
  if (!element.attributed || element.tag === 'a' || element.tag === 'form') return '';
  let states = '';
  for (const name of element.dom.getAttributeNames()) {
    if (name === 'class' || name === 'id') continue;
    const value = attribute(element, name) ?? '';
    states += name === 'style' || STATE.test(value) ? `${name}=${value} ` : `${name} `;
  }
  return states;
}

const writes = (element: PageElement, side: string): boolean =>
  /"[^"]|counter/.test(getComputedStyle(element.dom, side).content);

function read(page: Page, element: PageElement, parent: Lineage | undefined): Lineage {
  const style = page.hasLayout ? getComputedStyle(element.dom) : undefined;
  const weight = style?.fontWeight ?? inlineStyle(element, 'font-weight');
  const line =
    style?.textDecorationLine ?? inlineStyle(element, 'text-decoration') + inlineStyle(element, 'text-decoration-line');
  const isHeavy = /^(?:bold|[6-9]\d\d)/.test(weight);
  const standsOut =
    (parent?.standsOut ?? false) ||
    headingLevel(element) > 0 ||
    // A theme's links are bold wherever they stand.
    (isHeavy && (STANDS_OUT.test(element.tag) || (element.tag === 'a' && !parent?.isBold)));
  const align = element.breaksLine ? '' : (style?.verticalAlign ?? inlineStyle(element, 'vertical-align'));
  return {
    isBold: !standsOut && (weight ? isHeavy : (parent?.isBold ?? false)),
    isStruck: line.includes('line-through') || (parent?.isStruck ?? false),
    rise: align === 'super' || align === 'sub' ? align : undefined,
    before: page.hasLayout && writes(element, '::before'),
    after: page.hasLayout && writes(element, '::after'),
    standsOut,
    children: new Map(),
  };
}

export function lookReader(page: Page): (element: PageElement) => Look {
  const lineages = new Array<Lineage | undefined>(page.nodes.length);
  return function lineageOf(element: PageElement): Lineage {
    let lineage = lineages[element.index];
    if (lineage) return lineage;
    const parent = element.parent ? lineageOf(element.parent) : undefined;
    const alike = parent?.children.get(element.kind) ?? new Map<string, Lineage>();
    parent?.children.set(element.kind, alike);
    const states = statesOf(element);
    const shared = alike.get(states);
    // A rule may pick one of them by its position, so a mark is never taken on trust.
    const isMarked = shared && (shared.isBold !== parent?.isBold || shared.isStruck !== parent?.isStruck);
    lineage = shared && !isMarked ? shared : read(page, element, parent);
    if (!shared) alike.set(states, lineage);
    lineages[element.index] = lineage;
    return lineage;
  };
}
