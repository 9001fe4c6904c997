import { endsSentence, widthOf } from '../lines.ts';
import { wordsOf } from '../words.ts';

/** A way of marking headings. */
export interface Style {
  name: string;
  /** A style never nests under one of a higher rank. Unranked styles nest in the order that they appear. */
  rank?: number;
  /** Lists and plain text use it too, so it counts only where nothing else marks the headings. */
  weak?: boolean;
  /** The parts of a decimal number. */
  number?: number[];
  /** The name of the style that its underline would give it without its number. */
  underline?: string;
}

const HAN_NUMBER = '[〇零一二两三四五六七八九十百千]{1,8}';
const ANY_NUMBER = `(?:${HAN_NUMBER}| ?[0-9０-９]{1,4} ?)`;
const NUMBER_WORD =
  'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen|[a-z]{3,5}ty(?:-[a-z]{3,5})?';
const english = (words: string) =>
  new RegExp(
    String.raw`^(?:${words}) (?:\d{1,3}(?:\.\d{1,2})?|[IVXLC]{1,7}|[A-Z]|${NUMBER_WORD})(?:[.:]?$|[.:]?\s+)`,
    'i',
  );
const chinese = (units: string) => new RegExp(`^第${ANY_NUMBER}(?:${units})[\\s:：、]*`);

const MARKED: [RegExp, Style][] = [
  [chinese('部分|[编編篇卷部]'), { name: 'part', rank: 1 }],
  [english('part|book|volume'), { name: 'part', rank: 1 }],
  [chinese('[章回]'), { name: 'chapter', rank: 2 }],
  [english('chapter|appendix|annex|article'), { name: 'chapter', rank: 2 }],
  [/^附[录錄] ?[A-Z\d一二三四五六七八九十]?(?:$|[\s:：]+)/, { name: 'chapter', rank: 2 }],
  [chinese('[节節]'), { name: 'section', rank: 3 }],
  [english('section'), { name: 'section', rank: 3 }],
  [new RegExp(`^${HAN_NUMBER}[、．]\\s*`), { name: 'han', rank: 4 }],
  [/^[IVX]{1,5}\.\s+/, { name: 'roman', rank: 4 }],
  [new RegExp(`^[（(]${HAN_NUMBER}[）)]\\s*`), { name: 'bracketed han', rank: 5 }],
];

/** No part has three digits or a leading zero, which rules out most dates. */
const DECIMAL =
  /^((?:[1-9]?\d)(?:[.．][1-9]?\d){0,5})(?:[.．]?\s+|[.．、]\s*(?=\p{L})|(?<=\d[.．]\d{1,2})(?=\p{sc=Han}))/u;
const APPENDIX_DECIMAL = /^[A-Z](?:\.[1-9]\d?){1,4}\.?\s+/;
const DECIMAL_RANK = 5;

const UNNUMBERED =
  /^(?:abstract|summary|preface|foreword|preamble|prologue|epilogue|introduction|conclusions?|references|bibliography|acknowledge?ments?|摘\s*要|前\s*言|引\s*言|序[言章]?|楔子|[结結][论論语語]|[参參]考文[献獻]|致\s*[谢謝]|[后後][记記]|尾[声聲])$/i;
export const PLAIN: Style = { name: 'plain' };
export const RELEASE: Style = { name: 'release' };
export const BARE: Style = { name: 'bare', weak: true };

const WIDEST_TITLE = 90;
const LONGEST_PHRASE = 240;
const MOST_WORDS = 14;

/** How much a line's place says that it is a heading: nothing, that it stands apart, or that the contents list it. */
export type Standing = 'none' | 'apart' | 'listed';

/** The style whose mark the line starts with, if the rest reads as a title. */
export function markedStyle(content: string, standing: Standing = 'none'): Style | undefined {
  if (content.length > (standing === 'none' ? WIDEST_TITLE : LONGEST_PHRASE)) return undefined;
  const passes = (title: string) => standing === 'listed' || (standing === 'apart' && isPhrase(title));
  for (const [mark, style] of MARKED) {
    const marker = mark.exec(content)?.[0];
    if (marker === undefined) continue;
    const title = content.slice(marker.length);
    const setApart = /[\s.:：、）)]$/.test(marker);
    if (!title) return (style.rank ?? 0) <= 3 ? style : undefined;
    // "第三章介绍了方法" and "Chapter 3 explains why" are sentences.
    if (!setApart && /[，了的是]/.test(title)) return undefined;
    const reads = startsTitle(title) && (isTitle(title, style.name === 'chapter') || passes(title));
    return reads || standing === 'listed' ? style : undefined;
  }
  const [marker = APPENDIX_DECIMAL.exec(content)?.[0], digits] = DECIMAL.exec(content) ?? [];
  const title = content.slice(marker?.length);
  if (marker === undefined) return unnumberedStyle(content);
  const depth = marker.split(/[.．]\d/).length;
  // Any list counts "1.", while "2.1" must also fit the file's sequence.
  const isVouched = passes(title) && (depth > 1 || standing === 'listed');
  if (!isVouched && !(isTitle(title) && startsTitle(title))) return undefined;
  const number = digits?.split(/[.．]/).map(Number);
  return { name: `decimal ${depth}`, rank: DECIMAL_RANK + depth, ...(number && { number }), weak: depth === 1 };
}

const VERSION = String.raw`\d{1,3}(?:\.\d{1,4}){1,3}(?:[-+~]?[a-z][\w.]{0,12}|-\d+)?`;
const DATED = String.raw`[\s,:：(（[–—-]+(?:[\w,./ -]{0,24}(?:19|20)\d\d[\d年月日./ -]{0,8}|unreleased)[)）\]]?(?: \[\w+\])?`;
const RELEASES = [
  // Debian's changelogs, and GNU's.
  /^[\w.+-]+ \([\w.+~:-]+\) [\w .-]+; urgency=/,
  /^\d{4}-\d\d-\d\d {1,2}\S.{0,60}<\S+@\S+>$/,
  new RegExp(String.raw`^(?:\* )?(?:[\p{L}'-]+ ){0,4}\[?v?${VERSION}\]?${DATED}:?$`, 'iu'),
  new RegExp(
    String.raw`^(?:(?:[\p{L}'-]+ ){0,3}(?:version|release|changes in|new in) v?|版本 ?|v|(?=\d+\.\d+\.\d))${VERSION}:?$`,
    'iu',
  ),
];

/** The line that opens a release in a changelog. */
export function isRelease(content: string): boolean {
  return content.length <= WIDEST_TITLE + 30 && RELEASES.some((form) => form.test(content));
}

function unnumberedStyle(content: string): Style | undefined {
  if (UNNUMBERED.test(content)) return PLAIN;
  const capitals = /^\p{Lu}[\p{Lu}\d ,&'’/()-]{3,}$/u.test(content) && /\p{Lu}{3}/u.test(content);
  return capitals && isTitle(content) && !/^(?:THE )?END\b/.test(content)
    ? { name: 'capitals', weak: true }
    : undefined;
}

/** It may have commas, or be a question of some length, but does not end as a sentence or a clause does. */
function isPhrase(text: string): boolean {
  const isQuestion = /[?？][!！]?$/.test(text);
  if (/\t|\S {3,}\S/.test(text) || !/\p{L}/u.test(text)) return false;
  return isQuestion || (widthOf(text) <= WIDEST_TITLE && !/[.,;:!，；：、！]$|[。；]/.test(text));
}

function startsTitle(title: string): boolean {
  // Names such as "iOS" and "gRPC" start in lower case.
  return /^(?:[\p{Lu}\p{Lo}"“'‘《「]|\p{Ll}+[\p{Lu}_(]|\d+\p{L})/u.test(title);
}

/** Short, and not a sentence or a table row. A chapter's title may be a couplet or an exclamation. */
export function isTitle(text: string, ofChapter = false): boolean {
  if (widthOf(text) > WIDEST_TITLE || !/\p{L}/u.test(text) || text.split(' ').length > MOST_WORDS) return false;
  if (/[,;:，；：、=]$|[。；]|\p{Ll}{4}[.!?] +\p{Lu}|\.{4}/u.test(text)) return false;
  if (ofChapter) return !text.endsWith('.') || isTitleCase(text);
  if (/，|\t|\S {3,}\S/.test(text)) return false;
  return !endsSentence(text) || /[?？]$/.test(text) || (text.endsWith('.') && isTitleCase(text));
}

/** As licences end their headings: "2. Basic Permissions." */
export function isTitleCase(text: string): boolean {
  return wordsOf(text).every(
    (word, at) => /^[\p{Lu}\d]/u.test(word) || (at > 0 && word.length <= 4 && SMALL_WORD.test(word)),
  );
}

const SMALL_WORD = /^(?:a|an|and|as|at|by|for|from|in|of|on|or|s|the|this|to|with)$/;
