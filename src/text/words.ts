/** Scripts written without spaces, as the inside of a character class. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;

const WORD = new RegExp(String.raw`[${UNSPACED}]|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`, 'gv');

/** Runs of letters and digits; each Chinese or Japanese character is a word. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

const UNSPACED_SIGN = String.raw`[${UNSPACED}\u3000-\u303f\u30fc\uff01-\uff60]`;
const ENDS_UNSPACED = new RegExp(`${UNSPACED_SIGN}[”’…—]{0,2}$`, 'u');
const STARTS_UNSPACED = new RegExp(`^[“‘]?${UNSPACED_SIGN}`, 'u');

/** What stands for a line break between two texts: nothing next to Chinese or Japanese, and otherwise a space. */
export function spaceBetween(before: string, after: string): string {
  return ENDS_UNSPACED.test(before.slice(-4)) || STARTS_UNSPACED.test(after) ? '' : ' ';
}
