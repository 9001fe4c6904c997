import { strToU8, zipSync } from 'fflate';

const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), { level: 0 });

/** Chapters by name, in spine order; `null` is listed but absent. */
export function makeEpub(chapters: Record<string, string | null>, more = {}) {
  const names = Object.keys(chapters);
  const items = names.map(
    (name, at) => `<item id="c${at}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`,
  );
  const pages = names
    .filter((name) => chapters[name] !== null)
    .map((name) => [
      `OPS/${name}`,
      `<?xml version="1.0"?><html><head><title/></head><body>${chapters[name]}</body></html>`,
    ]);
  return zip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
    'OPS/book.opf': `<package><metadata><dc:title>The Pump Book</dc:title><dc:creator>North Depot</dc:creator>
      <dc:creator>South Depot</dc:creator><dc:language>en</dc:language></metadata><manifest>${items.reverse().join('')}</manifest>
      <spine>${names.map((_, at) => `<itemref idref="c${at}"/>`).join('')}</spine></package>`,
    ...Object.fromEntries(pages),
    ...more,
  });
}

/** `Heading1` counts as "Article I", and list 2 as "1." with "(a)" under it. */
export function makeDocx(body: string, header = '') {
  const part = (name: string, content: string) =>
    `<w:${name} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math">${content}</w:${name}>`;
  const level = (depth: number, format: string, text: string) =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const list = (id: number, levels: string) =>
    `<w:abstractNum w:abstractNumId="${id}">${levels}</w:abstractNum><w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
  const style = (id: string, name: string, settings = '') =>
    `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:pPr>${settings}</w:pPr></w:style>`;
  return zip({
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    'word/header1.xml': part('hdr', header),
    'word/styles.xml': part(
      'styles',
      style('Title', 'Title') + style('Heading1', 'heading 1', '<w:numPr><w:numId w:val="1"/></w:numPr>'),
    ),
    'word/numbering.xml': part(
      'numbering',
      list(1, level(0, 'upperRoman', 'Article %1')) +
        list(2, level(0, 'decimal', '%1.') + level(1, 'lowerLetter', '(%2)')),
    ),
  });
}

export const MHTML = `From: <Saved by Blink>
MIME-Version: 1.0
Content-Type: multipart/related;
\ttype="text/html";
\tboundary="--B"


----B
Content-Type: text/html
Content-Transfer-Encoding: quoted-printable
Content-Location: https://example.com/store

<meta charset=3D"gbk"><title>=B2=D6=BF=E2</title><h1>=B2=D6=BF=E2</h1><x-hours><template shadowmode=3D"open"><p>Op=
ens at <slot></slot>.</p></template>nine</x-hours><link rel=3D"stylesheet" href=3D"cid:css@blink"><p class=3D"pane">Unseen.</p><p class=3D"pane open wide">Seen.</p><iframe src=3D"cid:frame@blink"></iframe>
----B
Content-Type: text/css
Content-Location: cid:css@blink

.pane { display: none; } .pane.open { display: block; } @media print { .wide { display: none; } }
----B
Content-Type: text/html
Content-ID: <frame@blink>
Content-Transfer-Encoding: binary

<p>Inside the frame.</p>
----B--
`;
