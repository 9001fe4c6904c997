import { convert } from '../convert.ts';
import { withLanguage } from './finish.ts';
import { charsetOf } from './kinds.ts';
import { asHtml, decodeMarkup } from './markup.ts';
import type { Reader, Reading, ReadOptions } from './reader.ts';

export function readPage(document: Document, url: string | undefined, options: ReadOptions): Reading {
  const { tree, metadata, removed, warnings } = convert(document, { ...options, ...(url && { url }) });
  return withLanguage({ tree, metadata, removed, warnings });
}

export const readHtml: Reader = (file, host, options) => {
  const { text, ...readAs } = decodeMarkup(file.bytes, { encoding: file.encoding, declared: charsetOf(file.type) });
  return { ...readPage(host.parseHtml(asHtml(text, file)), file.url, options), ...readAs };
};
