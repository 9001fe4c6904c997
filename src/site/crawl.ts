// Reads the pages of an export. All its state is in its plan and its entries, so a later run can carry on.
import { cleanUrl } from '../document/url.ts';
import { kindOf } from '../readers/kinds.ts';
import { fileNameOf, folderLedBy, isSameSite, isWithin, keyOf, routeOf, sectionOf } from './address.ts';
import { Contents, type Entry } from './contents.ts';
import { followThread, givenAt, isUnticked, MOST_ADDRESSES, Section } from './discover.ts';
import { type Fetched, type Get, Guest } from './guest.ts';
import type { Link } from './links.ts';
import { LIMITS, type Plan } from './plan.ts';
import { isOmission, type Problem, problemOf, SiteError } from './problem.ts';
import type { Drawn, PageRead, ReadReply, ReadRequest, SiteDocument } from './read.ts';
import { Recent } from './recent.ts';
import { acts, isSignInAddress } from './safety.ts';
import type { SheetTexts } from './styles/index.ts';

/** Pages in memory at once. They are taken in order, so that the result does not depend on timing. */
const WINDOW = 12;
const REMEMBERED_SHEETS = 50;
const MOST_REFRESHES = 3;

/** Opens a page in a browser. It gives up if the page moves on to an address that `mayShow` refuses. */
export type Render = (
  url: string,
  signal: AbortSignal,
  mayShow: (url: string) => boolean,
) => Promise<Drawn | { movedTo: string }>;

/** What the command and the extension do differently. */
export interface SiteHost {
  get: Get;
  read(request: ReadRequest): Promise<ReadReply>;
  render?: Render | undefined;
  /** Whether the user has ruled the address out. */
  isBlocked?(url: string): boolean;
  saveDocument(id: number, document: SiteDocument): Promise<void>;
  /** Saves all of them or none. */
  saveEntries(changed: Entry[], plan: Plan): Promise<void>;
}

export type Limit = { of: keyof typeof LIMITS | 'addresses'; most: number };

type Outcome = { url: string; links: Link[] } & ({ read: PageRead } | { problem: Problem });

export class Crawl {
  readonly contents: Contents;
  readonly #sheets = new Recent<Promise<string | null>>(REMEMBERED_SHEETS);
  /** Pages that count towards the limit. */
  #asked = 0;

  constructor(
    readonly plan: Plan,
    entries: Entry[],
    private readonly host: SiteHost,
  ) {
    this.contents = new Contents(entries);
    for (const [position, url] of plan.addresses.entries()) {
      if (!this.contents.find(url)) this.contents.add(url, givenAt(position));
    }
  }

  /** Reads a site's first page, and lists the pages that it and the site name. */
  async survey(signal: AbortSignal): Promise<void> {
    await this.#survey(new Guest(this.host.get, signal));
  }

  /** Reads all that is waiting, until it is stopped or reaches a limit. */
  async run(signal: AbortSignal, limits = LIMITS): Promise<Limit | undefined> {
    const guest = new Guest(this.host.get, signal);
    await this.#survey(guest);
    const { contents, plan } = this;
    const { entries } = contents;
    const section = plan.scope && plan.followsLinks ? new Section(contents, plan.scope, plan.unticked) : undefined;
    const digests = new Map(entries.flatMap((entry) => (entry.digest ? [[entry.digest, entry]] : [])));
    const window: [Entry, Promise<Outcome>][] = [];
    let limit: Limit | undefined;
    for (let next = 0; ; ) {
      for (; next < entries.length && window.length < WINDOW && !limit && !signal.aborted; next++) {
        const entry = entries[next] as Entry;
        if (entry.state !== 'waiting') continue;
        if (this.#asked >= limits.pages) limit = { of: 'pages', most: limits.pages };
        else if (guest.bytes >= limits.megabytes * 2 ** 20) limit = { of: 'megabytes', most: limits.megabytes };
        else window.push([entry, this.#visit(entry, guest)]);
      }
      const [entry, visit] = window.shift() ?? [];
      if (!entry || !visit) break;
      const outcome = await visit;
      // What Stop cut short is still to be read.
      if (signal.aborted && 'problem' in outcome) continue;
      await this.#record(entry, outcome, digests);
      if (plan.kind === 'thread' && entry.state !== 'omitted') followThread(contents, entry, outcome.links);
      section?.follow(entry, outcome.links);
      await this.save();
    }
    this.#asked = 0;
    return limit ?? (entries.length >= MOST_ADDRESSES ? { of: 'addresses', most: MOST_ADDRESSES } : undefined);
  }

  retryFailures(): void {
    for (const entry of this.contents.entries) {
      if (entry.state === 'failed') this.contents.update(entry, { state: 'waiting', problem: undefined });
    }
  }

  save(): Promise<void> {
    return this.host.saveEntries(this.contents.takeChanges(), this.plan);
  }

  async #survey(guest: Guest): Promise<void> {
    const { plan, contents } = this;
    const [start] = contents.entries;
    if (plan.kind !== 'site' || start?.state !== 'waiting') return;
    const outcome = await this.#visit(start, guest);
    const { url, links } = outcome;
    // A front page of nothing but links or frames still has a site behind it.
    if ('read' in outcome || links.length > 0) {
      const scope = plan.scope ?? sectionOf(start.url, url);
      const isGuessed = !plan.scope;
      contents.update(start, { url, aliases: [...start.aliases, start.url] });
      plan.scope = scope;
      await new Section(contents, scope).survey(start, links, guest);
      // `/docs/intro` has proved to be a page and no folder, so its section is the folder around it.
      const isAlone = contents.entries.every((entry) => !routeOf(entry.url) && folderLedBy(entry.url) === scope);
      const mayWiden = plan.isReviewed || !scope.endsWith(new URL(url).pathname.replace(/index\.\w+$/, ''));
      if (isGuessed && isAlone && mayWiden && new URL(scope).pathname !== '/') {
        plan.scope = new URL('..', scope).href;
        await new Section(contents, plan.scope).survey(start, links, guest);
      }
    }
    if (guest.signal.aborted) return;
    await this.#record(start, outcome, new Map());
    await this.save();
  }

  async #record(entry: Entry, outcome: Outcome, digests: Map<string, Entry>): Promise<void> {
    const { contents } = this;
    const first = 'read' in outcome ? digests.get(outcome.read.digest) : undefined;
    if (first) {
      contents.update(entry, { state: 'omitted', sameAs: first.id, problem: duplicateOf(first).problem });
    } else if ('problem' in outcome) {
      const { problem } = outcome;
      const isMeant = isOmission(problem) && !(entry.isGiven && (problem.code === 'kind' || problem.code === 'acts'));
      contents.update(entry, { state: isMeant ? 'omitted' : 'failed', problem });
    } else {
      const { document, summary, tokens, digest } = outcome.read;
      await this.host.saveDocument(entry.id, document);
      digests.set(digest, entry);
      const moved = outcome.url !== entry.url && { url: outcome.url, aliases: [...entry.aliases, entry.url] };
      const title = document.metadata.title || entry.title;
      contents.update(entry, { state: 'done', title, summary, tokens, digest, warnings: document.warnings, ...moved });
    }
  }

  /** Never rejects. */
  async #visit(entry: Entry, guest: Guest): Promise<Outcome> {
    this.#asked++;
    let { url } = entry;
    try {
      if (this.host.isBlocked?.(url)) throw new SiteError('blocked');
      if (!entry.isGiven) await guest.checkRobots(url);
      const checkRedirect = (target: string) => this.#checkRedirect(entry, target, guest);
      for (let refreshes = 0; refreshes <= MOST_REFRESHES; refreshes++) {
        // The server sends the same frame for every route, and it has been seen.
        const isRoute = !entry.isGiven && routeOf(url) !== '';
        const file = isRoute ? undefined : await guest.fetch(url, { checkRedirect, isDocument: true });
        url = file?.url ?? url;
        const reply = await this.#read(entry, url, file, guest);
        if ('problem' in reply) return { url, ...reply };
        if ('document' in reply) return { url, links: reply.links, read: reply };
        url = reply.movedTo;
        await checkRedirect(url);
      }
      throw new SiteError('redirects');
    } catch (error) {
      return { url, links: [], problem: problemOf(error) };
    }
  }

  async #read(entry: Entry, url: string, file: Fetched | undefined, guest: Guest) {
    const { read, render } = this.host;
    const isPage = !file || kindOf({ ...file, name: fileNameOf(url) }) === 'html';
    if (file && !(isPage && render && (this.plan.rendersAll || routeOf(url)))) {
      const reply = await this.#readWithSheets(file, guest);
      if (!render || !('problem' in reply) || reply.problem.code !== 'scripts') return reply;
    }
    if (!render) throw new SiteError('scripts');
    const mayShow = (target: string) => keyOf(target) === keyOf(url) || !this.#refusal(entry, target);
    const drawn = await guest.inTurn(url, () => render(url, guest.signal, mayShow));
    if ('movedTo' in drawn) return drawn;
    if (keyOf(drawn.url) !== keyOf(url)) await this.#checkRedirect(entry, drawn.url, guest);
    return (await read({ drawn })) as Exclude<ReadReply, { needs: unknown }>;
  }

  async #readWithSheets(file: Fetched, guest: Guest) {
    const sheets: SheetTexts = {};
    for (;;) {
      guest.signal.throwIfAborted();
      const reply = await this.host.read({ file, sheets });
      if (!('needs' in reply)) return reply;
      await Promise.all(
        reply.needs.map(async (url) => Object.assign(sheets, { [url]: await this.#sheet(url, guest) })),
      );
    }
  }

  #sheet(url: string, guest: Guest): Promise<string | null> {
    if (acts(url) && !/\.css(?:\?|$)/.test(url)) return Promise.resolve(null);
    return this.#sheets.get(url, () =>
      guest.fetchAid(url).then(
        (file) => (file ? new TextDecoder().decode(file.bytes) : null),
        (error) => {
          if (problemOf(error).code === 'status') return null;
          // A reader would get the sheet, so the page fails rather than show what it hides.
          this.#sheets.delete(url);
          throw error;
        },
      ),
    );
  }

  #refusal(entry: Entry, target: string): SiteError | undefined {
    if (isSignInAddress(target) && !isSignInAddress(entry.url)) return new SiteError('login');
    const scope = this.plan.scope ?? new URL('/', entry.url).href;
    const isChosen = isWithin(target, scope) && !isUnticked(target, scope, this.plan.unticked);
    if (!(entry.isGiven ? isSameSite(entry.url, target) : isChosen)) return new SiteError('outside', cleanUrl(target));
    return acts(target) && this.contents.find(target) !== entry ? new SiteError('acts') : undefined;
  }

  async #checkRedirect(entry: Entry, target: string, guest: Guest): Promise<void> {
    const refusal = this.#refusal(entry, target);
    if (refusal) throw refusal;
    const other = this.contents.find(target) ?? entry;
    if (other.sameAs === entry.id) throw new SiteError('redirects');
    if (other !== entry) {
      this.contents.update(entry, { sameAs: other.id });
      throw duplicateOf(other);
    }
    this.contents.alias(entry, target);
    if (!entry.isGiven) await guest.checkRobots(target);
  }
}

const duplicateOf = ({ url }: Entry) => new SiteError('duplicate', cleanUrl(url));
