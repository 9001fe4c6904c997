// Made-up pages and crawls, for the command's tests and its benchmark.
const WORDS = `the the the of of and and to to that with have be river engine garden window harbour letter market signal
winter copper ladder meadow pencil rocket saddle timber valley walnut anchor basket candle desert forest hammer island
carries follows measures repairs watches builds crosses gathers narrow ancient gentle hollow bright patient steady
quickly seldom under across between against before`.split(/\s+/);

/** English-looking sentences that are the same for one seed and unlike those of any other. */
export function sentences(seed: number, count: number): string {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const word = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return WORDS[Math.floor((state / 2 ** 32) * WORDS.length)];
  };
  return Array.from({ length: count }, () => `The ${Array.from({ length: 14 }, word).join(' ')}.`).join(' ');
}

export function article(seed: number, extra = ''): string {
  const sections = [1, 2, 3].map(
    (part) => `<h2 id="s${part}">Part ${part}</h2><p>${sentences(seed * 4 + part, 6)}</p>`,
  );
  return `<!doctype html><html lang="en"><title>Report ${seed}</title><nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>
<main><article><h1>Report ${seed}</h1>${sections.join('')}${extra}</article></main></html>`;
}

export function warcRecord(type: string, url: string, block: Uint8Array, contentType = 'application/http'): Buffer {
  const head = `WARC/1.1\r\nWARC-Type: ${type}\r\nWARC-Target-URI: ${url}\r\nWARC-Date: 2024-03-18T00:00:00Z\r\nContent-Type: ${contentType}\r\nContent-Length: ${block.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), block, Buffer.from('\r\n\r\n')]);
}

export function response(
  url: string,
  body: string | Uint8Array,
  headers = 'Content-Type: text/html',
  status = '200 OK',
): Buffer {
  return warcRecord(
    'response',
    url,
    Buffer.concat([Buffer.from(`HTTP/1.1 ${status}\r\n${headers}\r\n\r\n`), Buffer.from(body)]),
  );
}
