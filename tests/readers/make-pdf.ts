/** Fonts that a viewer supplies itself: `/T` Times, `/B` its bold, `/C` Courier, and `/S` a Chinese one. */
const FONTS = `/T<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/Encoding/WinAnsiEncoding>>
/B<</Type/Font/Subtype/Type1/BaseFont/Times-Bold>>/C<</Type/Font/Subtype/Type1/BaseFont/Courier>>
/S<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/GBK-EUC-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0
/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>
/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]>>`;

/** Shows `words` at a place, measured from the bottom left of an A4 page. */
export const show = (words: string, y = 700, x = 72, font = '/T 10') => `BT ${font} Tf ${x} ${y} Td (${words}) Tj ET\n`;

export const PICTURE = 'q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n';

/** A PDF with one page for each content stream. Page `n` is object `2n + 1`. */
export function makePdf(contents: string[], { catalog = '', page = '' } = {}): Buffer {
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${contents.length}/Kids[${contents.map((_, at) => `${3 + 2 * at} 0 R`).join(' ')}]/MediaBox[0 0 595 842]/Resources<</Font<<${FONTS}>>>>>>`,
    ...contents.flatMap((content, at) => [
      `<</Type/Page/Parent 2 0 R/Contents ${4 + 2 * at} 0 R${page}>>`,
      `<</Length ${content.length}>>stream\n${content}\nendstream`,
    ]),
  ];
  let file = '%PDF-1.4\n';
  const entries = objects.map((object, at) => {
    const entry = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const size = objects.length + 1;
  const trailer = `trailer<</Size ${size}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF`;
  return Buffer.from(`${file}xref\n0 ${size}\n0000000000 65535 f \n${entries.join('')}${trailer}`, 'latin1');
}
