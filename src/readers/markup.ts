// From a saved page's bytes to text for the HTML parser.
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { type Decoded, type DecodeOptions, decode } from '../text/decode.ts';
import { checkSize } from '../text/limits.ts';

const EMPTY_ELEMENT = /<(?!(?:br|hr|img|col|wbr)\b)([\w:.-]+)((?:\s+[^\s<>=]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*\/>/g;

/** Also heeds an XML declaration, and a `<meta>` however late it comes. */
export function decodeMarkup(bytes: Uint8Array, { encoding, declared = '' }: DecodeOptions = {}): Decoded {
  checkSize(bytes.length);
  const sniffer = new Sniffer({ maxBytes: bytes.length, transportLayerEncodingLabel: declared });
  sniffer.write(bytes);
  return decode(bytes, { encoding, declared: sniffer.resultType === ResultType.DEFAULT ? '' : sniffer.encoding });
}

/**
 * An HTML parser would leave `<script/>` open, and take a CDATA section for a comment. An XML parser would refuse the
 * many files that are not well-formed.
 */
export function xmlAsHtml(xml: string): string {
  return xml
    .replace(/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, data: string) =>
      data.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
    )
    .replace(EMPTY_ELEMENT, '<$1$2></$1>');
}

/** XHTML is known by its file's name, its media type or its XML declaration. */
export function asHtml(
  markup: string,
  { name = '', type = '' }: Partial<Record<'name' | 'type', string | undefined>> = {},
): string {
  const isXhtml = /\.xhtml?$/i.test(name) || /^application\/xhtml/i.test(type) || /^\s*<\?xml\s/.test(markup);
  return isXhtml ? xmlAsHtml(markup) : markup;
}
