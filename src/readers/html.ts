import { convert } from '../convert.ts';
import { withLanguage } from './finish.ts';
import type { Reader, Reading, ReadOptions } from './reader.ts';

export function readPage(document: Document, url: string | undefined, options: ReadOptions): Reading {
  const { tree, metadata, removed, warnings } = convert(document, { ...options, ...(url && { url }) });
  return withLanguage({ tree, metadata, removed, warnings });
}

export const readHtml: Reader = ({ bytes, url, encoding }, host, options) =>
  readPage(host.parseHtml(bytes, encoding), url, options);
