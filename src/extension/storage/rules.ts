// Each site has a storage key of its own, so that a damaged entry cannot take others with it.
import browser from 'webextension-polyfill';
import {
  isEmpty,
  mergeRules,
  NO_RULES,
  parseRules,
  RULES_VERSION,
  type SiteRules,
  withoutDrops,
} from './site-rules.ts';

const PREFIX = 'site:';

export async function loadRules(site: string | undefined): Promise<SiteRules> {
  if (!site) return NO_RULES;
  const stored = await browser.storage.local.get(PREFIX + site);
  return parseRules(stored[PREFIX + site]) ?? NO_RULES;
}

export async function loadAllRules(): Promise<{ sites: Map<string, SiteRules>; damaged: string[] }> {
  const stored = await browser.storage.local.get();
  const sites = new Map<string, SiteRules>();
  const damaged: string[] = [];
  for (const key of Object.keys(stored).sort()) {
    if (!key.startsWith(PREFIX)) continue;
    const site = key.slice(PREFIX.length);
    const rules = parseRules(stored[key]);
    if (rules) sites.set(site, rules);
    else damaged.push(site);
  }
  return { sites, damaged };
}

/** Saving no rules deletes the site. */
export function saveRules(site: string, rules: SiteRules): Promise<void> {
  if (isEmpty(rules)) return browser.storage.local.remove(PREFIX + site);
  return browser.storage.local.set({ [PREFIX + site]: { version: RULES_VERSION, ...rules } });
}

export async function addRules(site: string, rules: Partial<SiteRules>, withdrawnDrops: string[] = []): Promise<void> {
  await navigator.locks.request(PREFIX + site, async () => {
    await saveRules(site, mergeRules(withoutDrops(await loadRules(site), withdrawnDrops), { ...NO_RULES, ...rules }));
  });
}
