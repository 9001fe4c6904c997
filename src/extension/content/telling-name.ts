// Which of an element's names say what it is, so that a rule may match by that name on a site's other pages.
import type { RuleKind } from '../storage/site-rules.ts';
import { contentOf } from './locator.ts';
import { isStable, NAMING_ATTRIBUTES } from './selector.ts';

const wordsIn = (list: string) => new RegExp(`^(?:${list.trim().split(/\s+/).join('|')})s?$`);

/** What sites put around or among their content. */
const FURNITURE = wordsIn(`
  ad advert advertisement advertising affiliate sponsor sponsored sponsorship promo promotion banner cta upsell paywall
  donate donation newsletter subscribe subscription signup login share sharing social follow related recommended
  recommendation trending popular teaser author bio byline comment feedback rating survey cookie consent disclaimer
  disclosure copyright legal licence license nav navbar navigation navbox menu breadcrumb pagination pager toc toolbar
  sidebar footer masthead widget popup announcement tag`);
/** Kinds of content. Every page has its own, under the same name. */
const CONTENT = wordsIn(`
  \\w*table grid \\w*code\\w* pre highlight\\w* hljs shiki chroma language snippet math katex figure fig image img caption
  quote blockquote paragraph para heading title note admonition callout alert tip warning example step tab`);
/** Layout and looks, as utility classes and component libraries name them. */
const LOOKS = wordsIn(`
  .{1,2} .*\\d.* [^aeiouy]+ block inline flex row col column container wrap wrapper inner outer box card panel item list section
  group element component module view root app page layout stack cell clearfix responsive relative absolute sticky fixed static
  hidden visible overflow auto full screen min max gap space justify align center left right top bottom start end between
  text font leading tracking bold semibold medium normal italic underline small large base border rounded shadow ring
  gray grey slate white black dark light muted primary secondary default not prose mui typography`);

const LANDMARKS = { root: 'main, article', keep: 'header, footer, nav, aside', drop: 'footer, nav' };
const STRUCTURE = 'h1, h2, h3, h4, h5, h6, table, pre, figure';

const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter(Boolean);

const isOfContent = (name: string) => wordsOf(name).some((word) => CONTENT.test(word));
const isSpecific = (name: string) => !isOfContent(name) && wordsOf(name).some((word) => !LOOKS.test(word));
const isFurniture = (name: string) => {
  const words = wordsOf(name);
  // `author-note` is about the author, but `table-footer` is part of a table.
  const first = words.find((word) => FURNITURE.test(word) || CONTENT.test(word));
  return first !== undefined && FURNITURE.test(first) && !words.includes('card');
};

function tellingSelectors(element: Element, kind: RuleKind): string[] {
  const tag = CSS.escape(element.localName);
  const id = element.getAttribute('id') ?? '';
  // A wrong drop deletes content, so a class must name furniture. A section's id only repeats its heading.
  const isTelling = kind === 'drop' ? isFurniture : isSpecific;
  const isContent = element.matches(STRUCTURE) || element.querySelector(STRUCTURE) !== null;
  const isTellingId = isTelling(id) || (!isContent && isSpecific(id));
  return [
    ...(isStable(id) && isTellingId ? [`${tag}#${CSS.escape(id)}`] : []),
    ...[...element.classList]
      .filter((name) => isStable(name) && isTelling(name))
      .map((name) => `${tag}.${CSS.escape(name)}`),
    ...NAMING_ATTRIBUTES.flatMap((name) => {
      const value = element.getAttribute(name) ?? '';
      return isTelling(value) ? `${tag}[${name}="${CSS.escape(value)}"]` : [];
    }),
    ...(element.matches(LANDMARKS[kind]) ? [tag] : []),
  ];
}

/** The element, and the wrappers around and inside it that hold nothing else. */
function layersOf(element: Element): Element[] {
  const content = contentOf(element);
  const layers = [element];
  for (
    let outer = element.parentElement;
    outer && outer !== document.body && contentOf(outer) === content;
    outer = outer.parentElement
  )
    layers.push(outer);
  for (let inner = element.firstElementChild; inner && contentOf(inner) === content; inner = inner.firstElementChild)
    layers.push(inner);
  return layers;
}

/** A selector that names the element by what it is. A name that other content on its page shares names only a kind. */
export function tellingSelectorOf(element: Element, kind: RuleKind): string | undefined {
  const content = contentOf(element);
  const root = element.getRootNode() as ParentNode;
  return layersOf(element)
    .flatMap((layer) => tellingSelectors(layer, kind))
    .find((selector) => [...root.querySelectorAll(selector)].every((match) => contentOf(match) === content));
}
