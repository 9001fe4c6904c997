// What EPUB and DOCX share: a ZIP of XML files, whose body is written whole.
import { type Unzipped, unzipSync } from 'fflate';
import { LimitError } from '../document/limits.ts';
import type { Metadata } from '../document/tree.ts';
import { checkSize } from '../text/limits.ts';
import { parseDom } from './dom.ts';
import { readPage } from './html.ts';
import { checkFileSize } from './limits.ts';
import { decodeMarkup, xmlAsHtml } from './markup.ts';
import type { Reading, ReadOptions } from './reader.ts';
import { ReadError } from './report.ts';

const MEDIA = /\.(?:png|jpe?g|gif|webp|bmp|tiff?|[ew]mf|[ot]tf|odttf|woff2?|mp[34]|m4[av]|ogg|webm|bin|xlsx|pdf)$/i;

/** Every file but pictures, fonts and recordings. */
export function unpack(bytes: Uint8Array, format: string): Unzipped {
  checkFileSize(bytes.length);
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (MEDIA.test(name)) return false;
        size += originalSize;
        checkSize(size);
        return true;
      },
    });
  } catch (cause) {
    throw cause instanceof LimitError ? cause : new ReadError('damaged', format, { cause });
  }
}

export const parseXml = (bytes: Uint8Array): Document => parseDom(xmlAsHtml(decodeMarkup(bytes).text));

/** By local name, as files choose their own prefixes. */
export const elementsNamed = (document: Document, name: string): Element[] =>
  Array.from(document.querySelectorAll('*')).filter(({ localName }) => localName.replace(/^.*:/, '') === name);

const squash = (element: Element) => (element.textContent ?? '').replace(/\s+/g, ' ').trim();

/** Both formats describe themselves in Dublin Core. */
export function dublinCore(document: Document, url: string): Metadata {
  const values = (name: string) => elementsNamed(document, name).map(squash).filter(Boolean);
  const [author, [date], [language]] = [
    values('creator').join('; '),
    [...values('date'), ...values('created')],
    values('language'),
  ];
  const title = values('title')[0] ?? '';
  return { title, url, ...(author && { author }), ...(date && { date }), ...(language && { language }) };
}

/** A book has no noise to remove. It gets a heading for its title, or its first chapter's would be taken for that. */
export function readWhole(
  document: Document,
  metadata: Metadata,
  options: ReadOptions,
  contents: Element[] = [],
): Reading {
  const own = document.querySelector('h1, h2, h3');
  if (own && squash(own) === metadata.title) own.remove();
  const heading = document.createElement('h1');
  heading.textContent = document.title = metadata.title || 'Untitled';
  document.body.insertBefore(heading, document.body.firstChild);
  const reading = readPage(document, undefined, { ...options, scope: 'page', drop: contents });
  const removed = reading.removed.map((each) =>
    'id' in each && each.reason === 'rule'
      ? { ...each, reason: 'contents' as const, description: 'Table of contents' }
      : each,
  );
  const language = metadata.language ?? reading.metadata.language;
  return { ...reading, removed, metadata: { ...metadata, ...(language && { language }) } };
}
