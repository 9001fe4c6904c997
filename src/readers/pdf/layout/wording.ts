export const SENTENCE_END = /[.!?:。！？：；][)\]"'’”）]*\d{0,3}$/;
export const CAPTION =
  /^(?:Table|TABLE|Tab\.|Figure|FIG\.|Fig\.|Listing|Algorithm|表|图) ?[\dIVX]+(?:[.-]\d+)?(?:[.:：]| \p{Lu}| ?\p{sc=Han}|$)/u;
/** Dots that lead the eye to a number. */
export const LEADER = /(?: ?\.){5,} ?/;

export const withShortLeaders = (text: string): string => text.split(LEADER).join(' … ');
