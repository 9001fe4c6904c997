// A page saved as one file: its HTML, and that of each frame, are parts of a MIME message.
import { parseMhtml } from 'mhtml-stream';
import type { ReadAs } from '../text/decode.ts';
import { parseDom } from './dom.ts';
import { readPage } from './html.ts';
import { charsetOf } from './kinds.ts';
import { checkFileSize } from './limits.ts';
import { asHtml, decodeMarkup } from './markup.ts';
import type { Reader } from './reader.ts';
import { fileWarning, ReadError } from './report.ts';
import { applyHiding } from './stylesheets.ts';

interface Part {
  html: string;
  readAs: ReadAs;
  location: string | undefined;
  id: string | undefined;
}

const [TAB, LF, CR, SPACE] = [9, 10, 13, 32];

/** MIME ends lines with CRLF, and ignores the blanks before it. An editor or Git may have changed both. */
function withCrlf(bytes: Uint8Array): Uint8Array {
  const fixed = new Uint8Array(2 * bytes.length);
  let length = 0;
  for (let index = bytes[0] === 0xef ? 3 : 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    if (byte !== CR && byte !== LF) fixed[length++] = byte;
    else if (byte === CR || bytes[index - 1] !== CR) {
      while (fixed[length - 1] === SPACE || fixed[length - 1] === TAB) length--;
      fixed.set([CR, LF], length);
      length += 2;
    }
  }
  return fixed.subarray(0, length);
}

/** Chrome on Android saves its parts unencoded, which the parser leaves to its caller. */
async function* unencoded(lines: AsyncIterable<Uint8Array>) {
  for await (const line of lines) yield* [line, Uint8Array.of(LF)];
}

async function partsOf(
  bytes: Uint8Array,
  encoding?: string,
): Promise<{ parts: Part[]; styles: Map<string, Uint8Array>; error?: unknown }> {
  const parts: Part[] = [];
  const styles = new Map<string, Uint8Array>();
  async function* stream() {
    yield withCrlf(bytes);
  }
  try {
    for await (const { headers, content } of parseMhtml(stream(), {
      decoderOverrides: new Map([['binary', unencoded]]),
    })) {
      const type = headers.get('Content-Type') ?? '';
      if (/^text\/css/i.test(type)) styles.set(headers.get('Content-Location') ?? '', content);
      if (!/^(?:text\/html|application\/xhtml)/i.test(type)) continue;
      const { text, ...readAs } = decodeMarkup(content, { encoding, declared: charsetOf(type) });
      parts.push({
        html: asHtml(text, { type }),
        readAs,
        location: headers.get('Content-Location') ?? undefined,
        id: headers.get('Content-ID')?.replace(/^<(.*)>$/, 'cid:$1'),
      });
    }
  } catch (error) {
    return { parts, styles, error };
  }
  return { parts, styles };
}

/** Chrome saves a shadow root as a template, which a parser leaves inert. */
function openShadowRoots(parent: ParentNode): void {
  for (const template of Array.from(parent.querySelectorAll<HTMLTemplateElement>('template')).reverse()) {
    const host = template.parentElement;
    if (!host || !(template.hasAttribute('shadowmode') || template.hasAttribute('shadowrootmode'))) continue;
    const { content } = template;
    template.remove();
    const slots = Array.from(content.querySelectorAll('slot'));
    openShadowRoots(content);
    const light = Array.from(host.childNodes);
    for (const node of light) host.removeChild(node);
    for (const slot of slots) {
      const name = slot.getAttribute('name') ?? '';
      const assigned = light.filter((node) => ((node as Element).getAttribute?.('slot') ?? '') === name);
      if (assigned.length > 0) slot.textContent = '';
      for (const node of assigned) slot.appendChild(node);
    }
    host.appendChild(content);
  }
}

/** Takes each frame's part out of `unused`, so that no part is read twice. */
function assemble(part: Part, unused: Part[], styles: Map<string, Uint8Array>): Document {
  const document = parseDom(part.html);
  const sheets = Array.from(
    document.querySelectorAll('link[rel~=stylesheet]:not([media]), link[media=all], link[media=screen]'),
  );
  applyHiding(
    document,
    sheets.map((link) => new TextDecoder().decode(styles.get(link.getAttribute('href') ?? ''))).join('\n'),
  );
  openShadowRoots(document);
  for (const frame of Array.from(document.querySelectorAll('iframe[src], frame[src]'))) {
    const source = frame.getAttribute('src');
    const index = unused.findIndex(({ id, location }) => source === id || source === location);
    const [inner] = index < 0 ? [] : unused.splice(index, 1);
    if (!inner) continue;
    const holder = document.createElement('div');
    for (const name of ['id', 'class', 'style', 'hidden', 'aria-hidden']) {
      if (frame.hasAttribute(name)) holder.setAttribute(name, frame.getAttribute(name) ?? '');
    }
    for (const node of Array.from(assemble(inner, unused, styles).body?.childNodes ?? [])) holder.appendChild(node);
    frame.replaceWith(holder);
  }
  return document;
}

export const readMhtml: Reader = async ({ bytes, url, encoding }, _host, options) => {
  checkFileSize(bytes.length);
  const { parts, styles, error } = await partsOf(bytes, encoding);
  const [main, ...frames] = parts;
  if (!main) throw new ReadError('damaged', 'MHTML', { cause: error });
  const reading = readPage(assemble(main, frames, styles), main.location ?? url, options);
  if (error) reading.warnings.push(fileWarning('missing-part', 'MHTML'));
  return { ...reading, ...main.readAs };
};
