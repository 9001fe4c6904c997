// The kinds of file, and how each is known. It imports no reader, so any script can afford to ask it.

interface Signs {
  extensions: string[];
  types: string[];
  /** How the file starts, with each byte as one character. */
  start?: RegExp;
}

const KINDS = {
  pdf: { extensions: ['pdf'], types: ['application/pdf', 'application/x-pdf'], start: /^(?:\xef\xbb\xbf)?\s*%PDF-\d/ },
  epub: { extensions: ['epub'], types: ['application/epub+zip'], start: /^PK.{28}mimetype.{0,64}application\/epub/s },
  docx: {
    extensions: ['docx'],
    types: ['application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
    start: /^PK\p{Cc}{2}.*word\//su,
  },
  mhtml: {
    extensions: ['mhtml', 'mht'],
    types: ['multipart/related', 'application/x-mimearchive'],
    start: /^(?=[\w-]+:)(?:.+\r?\n)*?Content-Type: *multipart\/related/i,
  },
  subtitles: {
    extensions: ['srt', 'vtt'],
    types: ['text/vtt', 'application/x-subrip'],
    start: /^(?:\xef\xbb\xbf)?(?:WEBVTT\s|\s*\d+\s+[\d:]+[,.]\d+ *-->)/,
  },
  html: {
    extensions: ['html', 'htm', 'xhtml', 'xhtm', 'shtml'],
    types: ['text/html', 'application/xhtml+xml'],
    start: /^(?:\xef\xbb\xbf)?\s*<(?:!|\?xml|[a-z][a-z\d-]*[\s>/])/i,
  },
  markdown: { extensions: ['md', 'markdown', 'mdown', 'mkd', 'mdx'], types: ['text/markdown', 'text/x-markdown'] },
  text: { extensions: ['txt', 'text'], types: ['text/plain'] },
} satisfies Record<string, Signs>;

export type Kind = keyof typeof KINDS;

const ENTRIES = Object.entries(KINDS) as [Kind, Signs][];
const SNIFFED_BYTES = 4096;

/** With their dots, as a file chooser takes them. */
export const EXTENSIONS = ENTRIES.flatMap(([, { extensions }]) => extensions.map((extension) => `.${extension}`));

/** The kind that a name or a media type declares. Servers call much `text/plain`, so the name comes before that. */
export function declaredKind({ name = '', type = '' }: { name?: string | undefined; type?: string | undefined }) {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const essence = type.split(';', 1)[0]?.trim().toLowerCase() ?? '';
  const byType = ENTRIES.find(([, { types }]) => types.includes(essence))?.[0];
  const byName = ENTRIES.find(([, { extensions }]) => extensions.includes(extension))?.[0];
  return byType === 'text' ? (byName ?? byType) : (byType ?? byName);
}

/** A signature outranks a name, as downloads are often misnamed. A leading tag is no signature: Markdown has them. */
export function kindOf(file: { bytes: Uint8Array; name?: string | undefined; type?: string | undefined }): Kind {
  // UTF-16 pads its ASCII with zeros.
  const isUtf16 = (file.bytes[0] ?? 0) + (file.bytes[1] ?? 0) === 0xff + 0xfe;
  const head = file.bytes.subarray(isUtf16 ? 2 : 0, SNIFFED_BYTES).filter((byte) => byte > 0 || !isUtf16);
  const start = String.fromCharCode(...head);
  const sniffed = ENTRIES.find(([, signs]) => signs.start?.test(start))?.[0];
  return (sniffed !== 'html' && sniffed) || declaredKind(file) || sniffed || 'text';
}

export const charsetOf = (type = ''): string | undefined => /charset=["']?([\w-]+)/i.exec(type)?.[1];
