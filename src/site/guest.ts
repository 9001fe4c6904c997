// Every request of an export goes through here.
import PQueue from 'p-queue';
import robotsParser from 'robots-parser';
import { declaredKind } from '../readers/kinds.ts';
import { fileNameOf, isSameSite, resolve } from './address.ts';
import { SiteError } from './problem.ts';
import { acts } from './safety.ts';

export const AGENT = 'FeedMark';
const CONNECTIONS = 4;
const MOST_REDIRECTS = 10;
const TRIES = 4;
const LONGEST_WAIT_SECONDS = 120;
const SILENCE_MS = 30_000;
const MOST_MEGABYTES = 64;
const REDIRECTS = [301, 302, 303, 307, 308];

export type Answer = Pick<Response, 'status' | 'headers' | 'body'>;
/** One GET, which follows no redirect. `signal` always aborts in the end. */
export type Get = (url: string, signal: AbortSignal) => Promise<Answer>;

export interface Fetched {
  /** After redirects. */
  url: string;
  type: string;
  bytes: Uint8Array;
}

export interface Visit {
  /** Throws if a redirect must not be followed. */
  checkRedirect(url: string): void | Promise<void>;
  /** Refuses, before it is downloaded, what no reader takes. */
  isDocument?: boolean;
}

interface Server {
  queue: PQueue;
  /** No request starts before this time. */
  restsUntil: number;
  delayMs: number;
  robots?: Promise<ReturnType<typeof robotsParser>> | undefined;
}

export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((done) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      done();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', end);
  });
}

function secondsToWait(header: string | null, attempt: number): number {
  const seconds = /^\d+$/.test(header ?? '') ? Number(header) : (Date.parse(header ?? '') - Date.now()) / 1000;
  return Number.isNaN(seconds) ? 2 ** attempt : Math.max(0, Math.ceil(seconds));
}

function checkKind(url: string, type: string): void {
  const essence = type.split(';', 1)[0]?.trim() ?? '';
  const isVague = essence === '' || /octet-stream$/i.test(essence);
  if (!declaredKind({ type }) && !(isVague && (!essence || declaredKind({ name: fileNameOf(url) }))))
    throw new SiteError('kind', essence);
}

export class Guest {
  /** All that was downloaded. */
  bytes = 0;
  readonly #servers = new Map<string, Server>();
  /** What stops each request under way. */
  readonly #open = new Set<AbortController>();

  constructor(
    private readonly get: Get,
    readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => {
      for (const request of this.#open) request.abort();
    });
  }

  async fetch(address: string, visit: Visit): Promise<Fetched> {
    let url = address;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const answer = await this.#ask(url, visit);
      if (typeof answer !== 'string') return answer;
      const target = resolve(answer, url);
      if (!target) throw new SiteError('outside', answer.split(':', 1)[0]);
      url = target + (target.includes('#') ? '' : new URL(url).hash);
      await visit.checkRedirect(url);
    }
    throw new SiteError('redirects');
  }

  /** A file that serves the pages, such as a sitemap or a stylesheet. Undefined if the site has none there. */
  async fetchAid(url: string): Promise<Fetched | undefined> {
    const checkRedirect = (target: string) => {
      if (!isSameSite(url, target) || acts(target)) throw new SiteError('outside');
    };
    try {
      const file = await this.fetch(url, { checkRedirect });
      // Many sites answer any address with their front page.
      return /html/i.test(file.type) ? undefined : file;
    } catch (error) {
      if (!(error instanceof SiteError)) throw error;
      const { code, detail } = error.problem;
      if (code === 'unreachable' || code === 'busy' || (code === 'status' && Number(detail) >= 500)) throw error;
      return undefined;
    }
  }

  /** Rejects while the server cannot say what its rules are. */
  robots(url: string): NonNullable<Server['robots']> {
    const server = this.#serverOf(url);
    const address = new URL('/robots.txt', url).href;
    server.robots ??= this.fetchAid(address).then((file) => {
      const robots = robotsParser(address, new TextDecoder().decode(file?.bytes));
      server.delayMs = 1000 * (robots.getCrawlDelay(AGENT) ?? 0);
      return robots;
    });
    return server.robots;
  }

  async checkRobots(url: string): Promise<void> {
    const robots = await this.robots(url).catch(() => Promise.reject(new SiteError('noRobots')));
    if (robots.isDisallowed(url, AGENT)) throw new SiteError('robots');
  }

  /** Runs `work` when the server has a connection free, and has rested as long as it asked to. */
  inTurn<Value>(url: string, work: () => Promise<Value>): Promise<Value> {
    const server = this.#serverOf(url);
    return server.queue.add(async () => {
      for (;;) {
        this.signal.throwIfAborted();
        const ms = server.restsUntil - Date.now();
        if (ms <= 0) break;
        if (ms > Math.max(1000 * LONGEST_WAIT_SECONDS, server.delayMs))
          throw new SiteError('busy', Math.ceil(ms / 1000));
        await pause(ms, this.signal);
      }
      server.restsUntil = Date.now() + server.delayMs;
      return work();
    });
  }

  #serverOf(url: string): Server {
    const { origin } = new URL(url);
    const server = this.#servers.get(origin) ?? {
      queue: new PQueue({ concurrency: CONNECTIONS }),
      restsUntil: 0,
      delayMs: 0,
    };
    this.#servers.set(origin, server);
    return server;
  }

  /** The file, or where it has moved to. */
  async #ask(url: string, visit: Visit): Promise<Fetched | string> {
    for (let attempt = 0; ; attempt++) {
      const answer = await this.inTurn(url, () => this.#request(url, visit, attempt));
      if (typeof answer !== 'number') return answer;
      if (attempt + 1 === TRIES) throw new SiteError('busy', answer);
    }
  }

  /** A number is the seconds that a busy server asks for. */
  async #request(url: string, visit: Visit, attempt: number): Promise<Fetched | string | number> {
    const request = new AbortController();
    const watch = () => setTimeout(() => request.abort(), SILENCE_MS);
    let timer = watch();
    this.#open.add(request);
    try {
      const { status, headers, body } = await this.get(url.replace(/#.*/s, ''), request.signal);
      const [location, type] = [headers.get('location'), headers.get('content-type') ?? ''];
      if (REDIRECTS.includes(status) && location) return location;
      if (status === 429 || status === 503) {
        const seconds = secondsToWait(headers.get('retry-after'), attempt);
        const server = this.#serverOf(url);
        server.restsUntil = Math.max(server.restsUntil, Date.now() + 1000 * seconds);
        return seconds;
      }
      if (status === 401) throw new SiteError('login');
      if (status >= 300) throw new SiteError('status', status);
      if (visit.isDocument) checkKind(url, type);

      const pieces: Uint8Array<ArrayBuffer>[] = [];
      let size = 0;
      const reader = body?.getReader();
      for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
        clearTimeout(timer);
        timer = watch();
        size += piece.value.length;
        this.bytes += piece.value.length;
        if (size > MOST_MEGABYTES << 20) throw new SiteError('large', MOST_MEGABYTES);
        pieces.push(piece.value);
      }
      return { url, type, bytes: new Uint8Array(await new Blob(pieces).arrayBuffer()) };
    } catch (error) {
      if (error instanceof SiteError) throw error;
      throw new SiteError('unreachable', (error as { cause?: { code?: string } }).cause?.code);
    } finally {
      clearTimeout(timer);
      this.#open.delete(request);
      // Lets go of a body that was not read.
      request.abort();
    }
  }
}
