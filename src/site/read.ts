// The work on one fetched file. It needs no network, so each host runs it in a thread.
import { cleanMetadata } from '../document/clean.ts';
import { resolveOutput } from '../document/options.ts';
import { serialize } from '../document/serialize/index.ts';
import { plainText } from '../document/text.ts';
import type { FeedDocument } from '../document/tree.ts';
import type { Overrides } from '../page/choose.ts';
import { hash } from '../rag/hash.ts';
import { parseDom } from '../readers/dom.ts';
import { withLanguage } from '../readers/finish.ts';
import { readPage } from '../readers/html.ts';
import { type FileDocument, type Host, kindOf, type ReadOptions, readFile } from '../readers/index.ts';
import { charsetOf } from '../readers/kinds.ts';
import { asHtml, decodeMarkup } from '../readers/markup.ts';
import { excerpt } from '../text/excerpt.ts';
import { loadCounter } from '../tokens/counter.ts';
import type { EncodingName } from '../tokens/encodings.ts';
import { fileNameOf, resolve } from './address.ts';
import type { Fetched } from './guest.ts';
import { type Link, linksInPage, linksInTree } from './links.ts';
import type { Problem } from './problem.ts';
import { isLoginWall } from './safety.ts';
import { type SheetTexts, styleDocument } from './styles/index.ts';

/** In characters. */
const NEARLY_BLANK = 40;
const THIN = 400;
const LONGEST_SUMMARY = 160;
const MOUNTS = '#app, #root, #__next, #__nuxt, #swagger-ui, app-root, redoc, #content, main, [role="main"]';
const WAITING =
  /^\W*(?:loading\b.{0,30}|please wait\W*|(?:正在)?加载中?\W*)$|(?:enable|requires?) javascript|启用 ?javascript/im;

export interface SiteWarning {
  code: string;
  message?: string;
  values: string[];
}

export interface SiteDocument extends FeedDocument, Partial<Omit<FileDocument, keyof FeedDocument | 'warnings'>> {
  warnings: SiteWarning[];
}

/** A page as a browser drew and converted it. */
export interface Drawn {
  url: string;
  html: string;
  document: SiteDocument;
}

export type ReadRequest = { file: Fetched; sheets: SheetTexts } | { drawn: Drawn };

export interface PageRead {
  document: SiteDocument;
  links: Link[];
  summary: string;
  tokens: number;
  /** The same for two pages that say the same. */
  digest: string;
}

/** A page with a problem may still lead to others. */
export type ReadReply = PageRead | { needs: string[] } | { movedTo: string } | { problem: Problem; links: Link[] };

export interface ReadSettings {
  options: ReadOptions & Pick<Overrides, 'root' | 'keep' | 'drop'>;
  /** Without one, tokens are not counted. */
  tokenizer: EncodingName | undefined;
  encoding?: string | undefined;
  /** A page that may or may not be whole is then worth a second look. */
  canRender?: boolean;
}

const sizeOf = (text: string | null): number => text?.replace(/\s+/g, '').length ?? 0;

/** Whether the page is a frame that its scripts have yet to fill. */
function isShell(page: Document, text: string, least: number): boolean {
  const size = sizeOf(text);
  if (size >= THIN || !page.querySelector('script:not([type*="json"])')) return false;
  const isUnfilled = (mount: Element) =>
    sizeOf(mount.textContent) < NEARLY_BLANK && !mount.querySelector('h1, h2, p, img');
  return size < least || WAITING.test(text) || Array.from(page.querySelectorAll(MOUNTS)).some(isUnfilled);
}

function refreshTarget(page: Document, url: string): string | undefined {
  const meta = Array.from(page.querySelectorAll('meta[http-equiv]')).find(
    (each) => each.getAttribute('http-equiv')?.toLowerCase() === 'refresh' && !each.closest('noscript'),
  );
  const reference = /^\s*\d\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(meta?.getAttribute('content') ?? '')?.[1];
  return reference && resolve(reference, url);
}

export async function readFetched(request: ReadRequest, host: Host, settings: ReadSettings): Promise<ReadReply> {
  const { options, encoding } = settings;
  const { url } = 'drawn' in request ? request.drawn : request.file;
  const name = fileNameOf(url);
  let document: SiteDocument;
  let page: Document | undefined;
  if ('drawn' in request) {
    page = parseDom(request.drawn.html);
    document = withLanguage(request.drawn.document);
  } else if (kindOf({ ...request.file, name }) === 'html') {
    const { bytes, type } = request.file;
    const { text, ...readAs } = decodeMarkup(bytes, { encoding, declared: charsetOf(type) });
    page = parseDom(asHtml(text, { name, type }));
    const { needs, missing } = styleDocument(page, url, request.sheets);
    if (needs.length > 0) return { needs };
    document = { ...readPage(page, url, options), ...readAs };
    if (missing[0]) {
      const values = [new URL(missing[0]).host];
      const message = `A stylesheet at ${values} was not read, so text that it hides may be in the result.`;
      document.warnings.push({ code: 'unstyled', message, values });
    }
  } else document = await readFile({ ...request.file, name, encoding }, host, options);

  const { tree } = document;
  const { title } = document.metadata;
  const links = page ? linksInPage(page, url) : linksInTree(tree, url);
  const text = plainText(tree);
  const size = sizeOf(text);
  const failing = (code: Problem['code'], detail = '') => ({ problem: { code, detail }, links });
  const movedTo = page && size < THIN && 'file' in request && refreshTarget(page, url);
  if (movedTo) return { movedTo };
  if (page && isLoginWall(page, title, size)) return { ...failing('login'), links: [] };
  if (page && 'file' in request && isShell(page, text, settings.canRender ? NEARLY_BLANK : 1))
    return failing('scripts');
  // A hash router has no status to answer with.
  if ('drawn' in request && size < NEARLY_BLANK && [title, text].some((each) => /^404\b/.test(each)))
    return failing('status', '404');
  if (tree.children.length === 0 && !title) return failing('empty');

  document.metadata = cleanMetadata({ ...document.metadata, title: title || name, url });
  const output = resolveOutput(options);
  const markdown = serialize(document, output);
  const opening = tree.children.find((block) => block.type === 'paragraph' && sizeOf(plainText(block)) >= NEARLY_BLANK);
  const body = serialize({ tree: { type: 'root', children: [] }, metadata: document.metadata }, output).length;
  return {
    document,
    links,
    summary: opening ? excerpt(plainText(opening), LONGEST_SUMMARY) : '',
    tokens: settings.tokenizer ? (await loadCounter(settings.tokenizer))(markdown) : 0,
    digest: hash(title + markdown.slice(body)),
  };
}
