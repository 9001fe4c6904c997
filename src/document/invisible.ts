// Characters that draw nothing can spell out instructions that only a model reads.

/** Zero-width and direction marks, variation selectors, and the whole block of tag characters. */
const RUN =
  /(?:[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]|[\u034f]|[\u180b-\u180d]|[\ufe00-\ufe0f]|\udb40[\udc00-\uddef]){1,1000}/g;
const DIRECTION_MARKS = /^[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]{1,3}$/;
const BLACK_FLAG = '\u{1f3f4}';
/** Only these are drawn as flags, so other tags after a black flag are a message. */
const FLAGS = ['gbeng', 'gbsct', 'gbwls'].map((region) =>
  String.fromCodePoint(...Array.from(`${region}\x7f`, (letter) => 0xe0000 + letter.charCodeAt(0))),
);
/** Thai, Lao, Myanmar and Khmer part their words with zero-width spaces. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;
/** From Hebrew to Mongolian, the Arabic presentation forms, and emoji: where a joiner changes what is drawn. */
const JOINING = /[\u0590-\u18af\u2190-\u2bff\ud800-\udfff\ufb1d-\ufdff\ufe70-\ufefc]/;
const HAN = /[\u3400-\u9fff\udc00-\udfff\uf900-\ufaff]/;

/** What the character before the run needs of it. */
function neededPart(run: string, text: string, at: number): string {
  const before = text.charAt(at - 1);
  const after = text.charAt(at + run.length);
  if (DIRECTION_MARKS.test(run)) return run;
  if (text.endsWith(BLACK_FLAG, at) && run[0] === '\udb40') return FLAGS.find((flag) => run.startsWith(flag)) ?? '';
  if (run === '\u200b') return UNSPACED.test(before) ? run : '';
  if (/^(?:\u200c|\u200d|\u200d\u200c|\u034f|[\u180b-\u180e])$/.test(run)) return JOINING.test(before) ? run : '';
  if (run[0] === '\udb40') return run.length === 2 && run >= '\udb40\udd00' && HAN.test(before) ? run : '';
  // A keycap, or a symbol that has a second form.
  if (after !== '\u20e3' && !/[©®\u1000-\u109f\u203c-\uffff]/.test(before)) return '';
  if (run === '\ufe0f\u200d' || /^[\ufe00-\ufe0f]$/.test(run)) return run;
  return run[0] === '\ufe0f' ? '\ufe0f' : '';
}

export const hasInvisible = (text: string): boolean => text.search(RUN) >= 0;

/** Keeps only what emoji and scripts need. */
export const withoutInvisible = (text: string): string =>
  text.replace(RUN, (run, at: number) => neededPart(run, text, at));

/** In code a lone one may be the very point, as in a test or a bug report, and cannot spell anything. */
export const withoutInvisibleRuns = (code: string): string =>
  code.replace(RUN, (run, at: number) => (run.length === 1 ? run : neededPart(run, code, at)));
