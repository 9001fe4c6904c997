import { convert, type Options } from '../convert.ts';
import { parseDom } from './dom.ts';
import { withLanguage } from './finish.ts';
import { charsetOf } from './kinds.ts';
import { asHtml, decodeMarkup } from './markup.ts';
import type { Reader, Reading, ReadOptions } from './reader.ts';

export function readPage(
  document: Document,
  url: string | undefined,
  options: ReadOptions & Pick<Options, 'drop'>,
): Reading {
  const { tree, metadata, removed, warnings } = convert(document, { ...options, ...(url && { url }) });
  return withLanguage({ tree, metadata, removed, warnings });
}

export const readHtml: Reader = (file, _host, options) => {
  const { text, ...readAs } = decodeMarkup(file.bytes, { encoding: file.encoding, declared: charsetOf(file.type) });
  return { ...readPage(parseDom(asHtml(text, file)), file.url, options), ...readAs };
};
