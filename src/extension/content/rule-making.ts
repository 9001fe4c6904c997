import type { Page } from '../../page/snapshot/nodes.ts';
import { NO_RULES, type PartRule, type RuleKind, type SiteRules } from '../storage/site-rules.ts';
import { contentOf, locatorOf, withSameContent } from './locator.ts';
import { currentPage } from './rules.ts';
import { tellingSelectorOf } from './telling-name.ts';

/** Shorter text, such as "Example" or `npm install`, is the same elsewhere by chance. */
const SHORTEST_TELLING_TEXT = 16;

function partRule(page: Page, element: Element, kind: RuleKind, label: string): PartRule {
  const locator = locatorOf(element);
  const isAlone = withSameContent(page, locator).every((other) => other.contains(element) || element.contains(other));
  // As a root, a passage that another page happens to share would take the place of all that page.
  const isSiteWide = kind !== 'root' && isAlone && contentOf(element).length >= SHORTEST_TELLING_TEXT;
  return { kind, label, page: currentPage(), isSiteWide, ...locator };
}

/** Rules that reach other pages only where the same thing can be recognised: by a telling name, or by its text. */
export function rulesOn(page: Page, elements: Element[], kind: RuleKind, label: string): SiteRules {
  const selectors: string[] = [];
  const parts: PartRule[] = [];
  for (const element of elements) {
    const selector = tellingSelectorOf(element, kind);
    if (selector) selectors.push(selector);
    else parts.push(partRule(page, element, kind, label));
  }
  return { ...NO_RULES, [kind]: kind === 'root' ? selectors[0] : selectors, parts };
}
