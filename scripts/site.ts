import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const demoPage = (name = 'demo.html') => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export interface Site {
  /** Serves `body` at `address`, such as `docs.test/guide`, and returns its URL. */
  add(address: string, body: string | Uint8Array, headers?: Record<string, string>): string;
  /** Serves `body` at `address`, and then neither sends more nor ends. */
  stall(address: string, body: string): string;
  /** Serves `body` at `address` only to a request that has `cookie`. */
  guard(address: string, cookie: string, body: string | Uint8Array, headers?: Record<string, string>): string;
  /** The URL of every request received. */
  requests: string[];
  close(): void;
}

/** A loopback server for pages held in memory. */
export async function serveSite(): Promise<Site> {
  const pages = new Map<string, { body: string | Uint8Array; headers: Record<string, string> }>();
  const stalled = new Set<string>();
  const cookies = new Map<string, string>();
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const url = `http://${request.headers.host}${request.url}`;
    requests.push(url);
    const page = (request.headers.cookie ?? '').includes(cookies.get(url) ?? '') ? pages.get(url) : undefined;
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8', ...page?.headers });
    if (stalled.has(url)) response.write(page?.body);
    else response.end(page?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const add: Site['add'] = (address, body, headers = {}) => {
    const url = new URL(`http://${address}`);
    url.port = String((server.address() as AddressInfo).port);
    pages.set(url.href, { body, headers });
    return url.href;
  };
  return {
    requests,
    add,
    stall(address, body) {
      const url = add(address, body);
      stalled.add(url);
      return url;
    },
    guard(address, cookie, body, headers) {
      const url = add(address, body, headers);
      cookies.set(url, cookie);
      return url;
    },
    close: () => server.close().closeAllConnections(),
  };
}
