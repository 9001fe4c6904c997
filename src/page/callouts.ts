import type { CalloutKind } from '../document/tree.ts';
import { attribute } from './snapshot/dom.ts';
import { isAtom, type Page, type PageElement } from './snapshot/nodes.ts';
import { closest, elementsOfKind, find, findAll, textIn } from './snapshot/query.ts';

const LONGEST = 4000;
const HINT =
  /admonit|callout|alert|not(?:e|ice)|tip|hint|warn|caution|danger|important|custom-block|aside|macro|seealso/i;
/** A class that says "this box is a callout", whatever its kind. */
const BOX =
  /(?:^|[-_])(?:admonition(?:block)?|callout|alert|notecard|notice|hint|custom-block|starlight-aside|information-macro)(?:$|[-_])/;
const KIND_ALONE =
  /^(?:(?:doc|box|block|is|msg|message)[-_])?(?:note|tip|warning|caution|danger|important|seealso)(?:[-_]?(?:box|block))?$/;
const PART = /[-_](?:title|head(?:er|ing)?|icon|body|content|text|link|label|close|list|wrapper|container)$/;
const NOT_ONE = /cookie|consent|copyright|legal|privacy|tooltip|\bdetails\b/;
const NOTE_ROLES = new Set(['note', 'doc-tip', 'doc-notice']);
const TAGS = new Set(['div', 'aside', 'section', 'blockquote', 'p', 'details', 'table', 'figure', 'dl']);

const KINDS: [CalloutKind, RegExp][] = [
  ['caution', /(?:^|[^a-z])(?:caution|danger|error|failure|critical)(?![a-z])|危险/],
  ['warning', /(?:^|[^a-z])(?:warn(?:ing)?|attention|deprecated)(?![a-z])|警告/],
  ['important', /(?:^|[^a-z])important(?![a-z])|重要/],
  ['tip', /(?:^|[^a-z])(?:tip|success)(?![a-z])|提示|技巧/],
  ['note', /(?:^|[^a-z])(?:note|info|information)(?![a-z])|注意|说明|备注/],
];

const hyphenated = (names: string): string => names.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();

const calloutKindIn = (words: string): CalloutKind | undefined =>
  KINDS.find(([, pattern]) => pattern.test(hyphenated(words)))?.[0];

export function findCallouts(page: Page): Map<PageElement, CalloutKind> {
  const callouts = new Map<PageElement, CalloutKind>();

  let outer: PageElement | undefined;
  const named = elementsOfKind(page, ({ className }) => className !== '' && HINT.test(className), false);
  const candidates = new Set([...named, ...page.elements.filter(({ role }) => NOTE_ROLES.has(role))]);
  for (const element of [...candidates].sort((a, b) => a.index - b.index)) {
    if (element.hidden || element.size === 0 || element.size >= LONGEST) continue;
    if (isCallout(page, element) && !closest(element, isAtom)) {
      // The parts of a callout repeat its class; one nested in it names a kind, and leaves room for other text.
      const isInner = outer !== undefined && element.index < outer.end;
      if (isInner && (!calloutKindIn(element.className) || (outer?.size ?? 0) - element.size < 40)) continue;
      outer = element;
      callouts.set(element, kindOf(page, element));
    }
  }
  return callouts;
}

function isCallout(page: Page, element: PageElement): boolean {
  const { role, className } = element;
  if (!element.breaksLine || !(TAGS.has(element.tag) || element.tag.includes('-'))) return false;
  const names = hyphenated(className);
  if (NOT_ONE.test(names) || names.includes('footnote') || names === 'notice') return false;
  const named = names.split(/\s+/).some((name) => KIND_ALONE.test(name) || (BOX.test(name) && !PART.test(name)));
  if (!named && !(NOTE_ROLES.has(role) && linkSize(page, element) < 0.25 * element.size)) return false;
  return !find(page, element, ({ tag }) => tag === 'h1' || tag === 'form' || tag === 'nav');
}

const linkSize = (page: Page, element: PageElement): number =>
  findAll(page, element, ({ tag }) => tag === 'a').reduce((size, link) => size + link.size, 0);

function kindOf(page: Page, element: PageElement): CalloutKind {
  const declared = ['data-type', 'data-callout', 'data-callout-type', 'type', 'aria-label'].map((name) =>
    attribute(element, name),
  );
  return (
    calloutKindIn(`${element.className} ${element.role} ${declared.join(' ')}`) ??
    calloutKindIn(textIn(page, element).slice(0, 12)) ??
    'note'
  );
}
