// Fonts name their glyphs by shape; these give back the characters that were typed.

/** Ligatures, radicals that stand for whole characters, and forms for a position or for vertical text. */
const SHAPED = /[\u2e80-\u2fdf\ufb00-\ufdff\ufe10-\ufe19\ufe30-\ufe4f\ufe70-\ufefc]/g;
/** Simplified radicals have no decomposition, so each is followed here by its character. */
const RADICALS =
  '⺠民⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟';
/** Word's bullets, which it draws from the private codes of Symbol and Wingdings. */
const PRIVATE_BULLET = /^[\uf06c\uf06e\uf075\uf076\uf0a7\uf0b7\uf0d8\uf0fc]$/;
const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '¨': '\u0308',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¯': '\u0304',
  '˘': '\u0306',
  '˙': '\u0307',
  '˚': '\u030a',
  '˝': '\u030b',
  ˇ: '\u030c',
  '¸': '\u0327',
  '`': '\u0300',
};

/** TeX's bitmap fonts come with no map to Unicode. These are the places, in its two encodings, that ASCII leaves free. */
const TEX_CODES: Record<number, string> = {
  11: 'ff',
  12: 'fi',
  13: 'fl',
  14: 'ffi',
  15: 'ffl',
  16: '“',
  17: '”',
  21: '–',
  22: '—',
  27: 'ff',
  28: 'fi',
  29: 'fl',
  30: 'ffi',
  31: 'ffl',
  136: '•',
};

export function typed(glyph: string, isBitmap = false): string {
  if (glyph.length === 1 && glyph >= ' ' && glyph <= '~') return glyph;
  if (PRIVATE_BULLET.test(glyph)) return '•';
  return (
    (isBitmap && TEX_CODES[glyph.charCodeAt(0)]) ||
    glyph
      .replace(
        SHAPED,
        (shape) => (RADICALS.includes(shape) && RADICALS[RADICALS.indexOf(shape) + 1]) || shape.normalize('NFKC'),
      )
      .replace(/\s/g, ' ')
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/\p{Cc}/gu, '\ufffd')
  );
}

/** TeX draws an accent and its letter one over the other, in either order. */
export function accented(first: string, second: string): string | undefined {
  if (/^c(?:©|◯|\u20dd)$/.test(first + second)) return '©';
  const [letter, accent] = ACCENTS[first] ? [second, ACCENTS[first]] : [first, ACCENTS[second]];
  return accent && /^\p{L}$/u.test(letter) ? (letter.replace('ı', 'i') + accent).normalize() : undefined;
}

/** A font with no map to Unicode gives control codes and private ones. */
export function isUnreadable(text: string): boolean {
  return text.replace(/[^\ufffd\ue000-\uf8ff]/g, '').length > text.length / 4;
}
