// Which of a page's links join an export, and where.
import { cleanUrl } from '../document/url.ts';
import { folderLedBy, isWithin, mayBeDocument, routeOf } from './address.ts';
import { type Contents, type Entry, type Place, TOP } from './contents.ts';
import type { Guest } from './guest.ts';
import type { Link } from './links.ts';
import { listedInLlmsTxt, listedInSitemaps } from './listings.ts';
import { neighbour } from './pagination.ts';
import { foldersOf } from './paths.ts';
import type { Problem } from './problem.ts';
import { acts, isSignInAddress } from './safety.ts';

/** A folder's front page ranks above `link`, by the length of the folder's address. */
const RANKS = { sitemap: 0, link: 1, menu: 1e5, llms: 2e5, given: 3e5 };
/** Pages in a row that differ only in their numbers, each found on the one before. */
const LONGEST_SERIES = { dates: 12, numbers: 200 };
const DATE = /(?<!\d)(?:19|2\d)\d\d[-/_]?[01]?\d(?:[-/_]?[0-3]?\d)?(?!\d)|calendar|[?&](?:year|month|week|date|day)=/i;
const REPEATED_STEPS = /((?:\/[^/]+)+?)\1\1\//;
const LONGEST_URL = 2000;
export const MOST_ADDRESSES = 100_000;

export const givenAt = (position: number) => ({ parent: TOP, position, rank: RANKS.given, isGiven: true });

const shapeOf = (url: string): string =>
  url.replace(/\d+|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*/gi, '0');

function isEndless(url: string, source: Entry | undefined, { entries }: Contents): boolean {
  if (url.length > LONGEST_URL || REPEATED_STEPS.test(new URL(url).pathname.slice(0, 300))) return true;
  const shape = shapeOf(url);
  let left = DATE.test(url.slice(new URL(url).origin.length)) ? LONGEST_SERIES.dates : LONGEST_SERIES.numbers;
  for (
    let page = source, steps = 0;
    page && steps < 2 * LONGEST_SERIES.numbers;
    page = entries[page.foundOn], steps++
  ) {
    if (shapeOf(page.url) === shape && --left === 0) return true;
  }
  return false;
}

export const isUnticked = (url: string, scope: string, unticked: string[]): boolean =>
  unticked.length > 0 && foldersOf(url, scope).some((folder) => unticked.includes(folder));

const omitted = (code: Problem['code']) => ({ state: 'omitted' as const, problem: { code, detail: '' } });
const mayAct = (link: Link) => link.isMarkedToAct || acts(link.url, link.label);

/** Adds the pages of a section as they are found. */
export class Section {
  constructor(
    private readonly contents: Contents,
    private readonly scope: string,
    /** Folders that the user left out. */
    private readonly unticked: string[] = [],
  ) {}

  /** What the site lists, and what its first page links to. */
  async survey(start: Entry, links: Link[], guest: Guest): Promise<void> {
    const [listed, mapped] = await Promise.all([
      listedInLlmsTxt(guest, this.scope),
      listedInSitemaps(guest, this.scope),
    ]);
    // The first page goes where the site's own contents have it.
    this.contents.update(start, { rank: RANKS.link, position: -1 });
    for (const [position, link] of listed.entries()) {
      // A Markdown twin stands for its page.
      const twins = /\.md$/.test(link.url) ? ['', '.html'].map((end) => link.url.replace(/(?:\.html)?\.md$/, end)) : [];
      const place = { parent: TOP, position, rank: RANKS.llms };
      const twin = twins.map((url) => this.contents.find(url)).find(Boolean);
      if (twin) this.contents.alias(twin, link.url);
      const entry = this.#add(link, place, true);
      if (entry) for (const url of twins) this.contents.alias(entry, url);
    }
    for (const [at, url] of mapped.entries())
      this.#add({ url, label: '' }, { parent: TOP, position: MOST_ADDRESSES + at, rank: RANKS.sitemap }, true);
    const menu = links.filter(({ isNavigation }) => isNavigation);
    const isFront = isWithin(this.scope, folderLedBy(start.url)) && !routeOf(start.url);
    // A front page lists its section better than its menu of "next" and "index" does.
    if (isFront)
      this.follow(
        start,
        links.filter(({ isNavigation }) => !isNavigation),
      );
    for (const [at, link] of this.#wanted(menu).entries()) {
      const entry = this.contents.find(link.url);
      if (isFront && (entry === start || entry?.parent === start.id)) continue;
      this.#add(
        link,
        { parent: TOP, position: listed.length + at, rank: isFront ? RANKS.link : RANKS.menu },
        false,
        start,
      );
    }
    this.follow(start, links);
  }

  follow(source: Entry, links: Link[]): void {
    const folder = folderLedBy(source.url);
    const route = routeOf(source.url);
    for (const [position, link] of this.#wanted(links).entries()) {
      const rank = RANKS.link + (!route && link.url.startsWith(folder) ? folder.length : 0);
      this.#add(link, { parent: source.id, position, rank }, false, source);
    }
  }

  /** One link for each address. If any link to it acts, that one. */
  #wanted(links: Link[]): Link[] {
    const byUrl = new Map<string, Link>();
    for (const link of links) {
      if (!byUrl.has(link.url) || (!this.contents.find(link.url) && mayAct(link))) byUrl.set(link.url, link);
    }
    return [...byUrl.values()];
  }

  #add(link: Link, place: Place, isListed: boolean, source?: Entry): Entry | undefined {
    const { contents } = this;
    const known = contents.find(link.url);
    if (known) {
      contents.place(known, place);
      if (!known.title) contents.update(known, { title: link.label });
      return known;
    }
    const url = cleanUrl(link.url);
    if (!isWithin(url, this.scope) || !mayBeDocument(url) || contents.entries.length >= MOST_ADDRESSES)
      return undefined;
    const facts = { ...place, title: link.label, foundOn: source?.id ?? TOP };
    if (isListed ? acts(link.url, '', true) : mayAct(link)) return contents.add(url, { ...facts, ...omitted('acts') });
    if (link.rel?.includes('nofollow') || (isSignInAddress(url) && url.includes('?'))) return undefined;
    if (isEndless(url, source, contents)) return contents.add(url, { ...facts, ...omitted('endless') });
    return contents.add(url, { ...facts, state: isUnticked(url, this.scope, this.unticked) ? 'unticked' : 'waiting' });
  }
}

/** Adds the page after this one, and the one before it. */
export function followThread(contents: Contents, source: Entry, links: Link[]): void {
  for (const [side, step] of [
    ['prev', -1],
    ['next', 1],
  ] as const) {
    const link = source.position * step >= 0 ? neighbour(source.url, links, side) : undefined;
    if (!link || contents.find(link.url)) continue;
    const place = { parent: TOP, position: source.position + step, rank: RANKS.given, foundOn: source.id };
    const url = cleanUrl(link.url);
    contents.add(url, { ...place, ...(mayAct(link) && omitted('acts')) });
  }
}
