// A paragraph is laid out as one flat string, in which a Unicode noncharacter stands for each piece of markup.
// Escaping can then see every neighbour of a character, and never mistakes our markup for the author's text.
export const STAR = '\ufdd0';
export const TILDE = '\ufdd1';
export const LINK_START = '\ufdd2';
export const LINK_END = '\ufdd3';
export const CODE = '\ufdd4';
export const MATH = '\ufdd5';
export const FOOTNOTE = '\ufdd6';
export const AUTOLINK = '\ufdd7';
export const CELL_BREAK = '\ufdd8';
/** An image or raw HTML. */
export const VERBATIM = '\ufdd9';

/** Every slot, for use inside a character class. */
export const SLOTS = `${STAR}-${VERBATIM}`;
export const ASCII_PUNCTUATION = '!-/:-@[-`{-~';

/** A line ending like `\n`, which stands for a soft break. */
export const HARD_BREAK = '\r';

/** Where the text stands: a paragraph has line starts to guard, a heading has one line, a cell also has pipes. */
export type Place = 'paragraph' | 'heading' | 'cell';

/** Control characters, line separators, the byte order mark, and the noncharacters that slots are taken from. */
const UNPRINTABLE = /[^\t\n -~\xa0-\u2027\u202a-\ufdcf\ufdf0-\ufefe\uff00-\uffff]/;

export function printable(value: string): string {
  if (!UNPRINTABLE.test(value)) return value;
  return value.replace(/[\v\f\r\x85\u2028\u2029]/g, ' ').replace(new RegExp(UNPRINTABLE, 'g'), '');
}

export const oneLine = (value: string): string => printable(value).replaceAll('\n', ' ');
