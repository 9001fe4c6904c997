// Applies site rules to the page.
import { cleanUrl } from '../../document/url.ts';
import type { Page } from '../../page/snapshot/nodes.ts';
import type { PartRule, RuleKind, SiteRules } from '../storage/site-rules.ts';
import { relocate, withSameContent } from './locator.ts';
import { currentRoute } from './route.ts';

export const currentPage = () => cleanUrl(currentRoute());

export function elementsUnder(page: Page, part: PartRule): Element[] {
  if (part.page !== currentPage()) return part.isSiteWide ? withSameContent(page, part) : [];
  const element = relocate(page, part);
  return element ? [element] : [];
}

/** The page is read only if a rule names a part of it. */
export function overridesOf(read: () => Page, { root, keep, drop, parts }: SiteRules) {
  const page = parts.length > 0 ? read() : undefined;
  const found = (wanted: RuleKind) =>
    parts.flatMap((part) => (page && part.kind === wanted ? elementsUnder(page, part) : []));
  return { root: found('root')[0] ?? root, keep: [...keep, ...found('keep')], drop: [...drop, ...found('drop')] };
}
