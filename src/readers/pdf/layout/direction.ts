// A file places Hebrew and Arabic from left to right, as they are seen. Text holds them in the order they are read.

const RIGHT_TO_LEFT = /[\u0590-\u065f\u066a-\u06ef\u06fa-\u08ff]/g;
const LEFT_TO_RIGHT = /[\p{sc=Latin}\p{N}](?:[\p{sc=Latin}\p{N} .,:/%@-]*[\p{sc=Latin}\p{N}])?|\P{M}\p{M}*/gu;
const MIRRORED: Record<string, string> = { '(': ')', ')': '(', '[': ']', ']': '[', '«': '»', '»': '«' };

const reversed = (text: string): string =>
  (text.match(LEFT_TO_RIGHT) ?? [])
    .map((part) => MIRRORED[part] ?? part)
    .reverse()
    .join('');
const countOf = (text: string, kind: RegExp) => text.match(kind)?.length ?? 0;

/** `space` is what stands before a word. */
export function inReadingOrder<Word extends { text: string; space: string }>(words: Word[]): Word[] {
  const line = words.map(({ text }) => text).join('');
  const count = countOf(line, RIGHT_TO_LEFT);
  if (count === 0) return words;
  if (count < countOf(line, /\p{L}/gu) / 2) {
    const phrase = /[\u0590-\u08ff](?:[\u0590-\u08ff ]*[\u0590-\u08ff])?/g;
    return words.map((word) => ({ ...word, text: word.text.replace(phrase, reversed) }));
  }
  return words
    .map((word, index) => ({ ...word, text: reversed(word.text), space: words[index + 1]?.space ?? '' }))
    .reverse();
}
