// Each site has a storage key of its own, so that a damaged entry cannot take others with it.
import browser from 'webextension-polyfill';
import { isEmpty, mergeRules, NO_RULES, parseRules, RULES_VERSION, type SiteRules, sitesOver } from './site-rules.ts';

const PREFIX = 'site:';

async function loadRules(site: string): Promise<SiteRules> {
  const stored = await browser.storage.local.get(PREFIX + site);
  return parseRules(stored[PREFIX + site]) ?? NO_RULES;
}

export async function rulesFor(url: string): Promise<SiteRules> {
  return (await Promise.all(sitesOver(url).map(loadRules))).reduce(mergeRules, NO_RULES);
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

/** Leaving no rules deletes the site. */
export async function editRules(site: string, edit: (rules: SiteRules) => SiteRules): Promise<void> {
  const key = PREFIX + site;
  await navigator.locks.request(key, async () => {
    const rules = edit(await loadRules(site));
    const { local } = browser.storage;
    await (isEmpty(rules) ? local.remove(key) : local.set({ [key]: { version: RULES_VERSION, ...rules } }));
  });
}

export const addRules = (site: string, added: SiteRules) => editRules(site, (rules) => mergeRules(rules, added));
