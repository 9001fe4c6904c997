// Puts a backslash only before characters that would otherwise be read as GFM or `$` math where they stand.
import { isWord } from './characters.ts';
import { ASCII_PUNCTUATION, FOOTNOTE, LINK_END, LINK_START, type Place, SLOTS, STAR, TILDE } from './slots.ts';

const SUSPECT = /\*+|_+|~+|`+|\$+|[\\<&(![]/g;
const ESCAPABLE = new RegExp(`[${ASCII_PUNCTUATION}${SLOTS}\\n\\r]`);
const PLAIN_PUNCTUATION = /[!-),-/:-@[-^{-}]/;
const TAG = /<(?:[a-z/!?]|[^\s<>@]+@)/iy;
const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/iy;
const FOOTNOTE_CALL = /\[\^[^\s[\]]+\]/y;
const LINK_TEXT = new RegExp(`${LINK_START}[^${LINK_END}]*`, 'g');

const escapeEach = (run: string) => run.replace(/./g, '\\$&');

function matchesAt(pattern: RegExp, line: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(line);
}

/** Whether a run of `*`, `_` or `~` between these neighbours could open emphasis; swap them to ask if it could close. */
function couldOpen(delimiter: string, before = ' ', after = ' '): boolean {
  if (/\s/.test(after)) return false;
  return !isWord(before) || (delimiter !== '_' && !PLAIN_PUNCTUATION.test(after));
}

/** Whether some run of the delimiter could open and a later one close. */
function couldPair(line: string, delimiter: string): boolean {
  let opened = false;
  for (let start = line.indexOf(delimiter); start >= 0; ) {
    let end = start + 1;
    while (line[end] === delimiter) end++;
    if (opened && couldOpen(delimiter, line[end], line[start - 1])) return true;
    opened ||= couldOpen(delimiter, line[start - 1], line[end]);
    start = line.indexOf(delimiter, end);
  }
  return false;
}

/** Whether a character has a partner in this line, or in the markup that will fill its slots. */
function hasPartner(line: string, markup: string[], character: string): boolean {
  const inMarkup = (part: string) => markup.some((piece) => piece.includes(part));
  if (character === '<') return line.includes('>') || inMarkup('>');
  if (character === '`' || character === '$') return line.split(character).length > 2 || inMarkup(character);
  const ours = character === '*' ? STAR : character === '~' && TILDE;
  return (ours && line.includes(ours)) || couldPair(line, character);
}

function escapeInline(line: string, markup: string[], place: Place): string {
  const partners: Record<string, boolean> = {};
  const isPaired = (character: string) => (partners[character] ??= hasPartner(line, markup, character));
  const isHazard = (character: string, start: number, end: number): boolean => {
    const before = line[start - 1];
    const after = line[end];
    switch (character) {
      case '\\':
        return after === undefined ? place === 'cell' : ESCAPABLE.test(after);
      case '<':
        return matchesAt(TAG, line, start) && (after === '!' || isPaired('<'));
      case '&':
        return matchesAt(ENTITY, line, start);
      case '(':
        return before === ']' || before === FOOTNOTE;
      case '!':
        return after === LINK_START;
      case '[':
        return matchesAt(FOOTNOTE_CALL, line, start);
      case '`':
      case '$':
        return isPaired(character);
      default:
        return (couldOpen(character, before, after) || couldOpen(character, after, before)) && isPaired(character);
    }
  };
  return line.replace(SUSPECT, (run, at: number) =>
    isHazard(run.charAt(0), at, at + run.length) ? escapeEach(run) : run,
  );
}

/** Brackets in a link's text must balance, and a leading `^` would call a footnote. */
function escapeLinkText(label: string): string {
  const safe = label[1] === '^' ? `${LINK_START}\\${label.slice(1)}` : label;
  if (!/[[\]]/.test(safe)) return safe;
  const tokens = /\\.|[[\]]/g;
  let depth = 0;
  for (const [token] of safe.matchAll(tokens)) {
    if (token === '[') depth++;
    else if (token === ']' && --depth < 0) break;
  }
  return depth === 0 ? safe : safe.replace(tokens, (token) => (token.length > 1 ? token : `\\${token}`));
}

const BLOCK_START = /^(?:#{1,6}(?=[ \t]|$)|>|[-+*](?=[ \t]|$)|<(?=[a-z/!?])|=+$|(?=[|: \t]*-[-|: \t]*$).)/gim;
const FENCE_OR_RULE = /^(?:~{3,}|[*_][*_ \t]+$)/gm;
const FIRST_NUMBER = /^(\d{1,9})(?=[.)](?:\s|$))/;
/** Only a list that starts at 1 can interrupt a paragraph. */
const LATER_NUMBER = /([\n\r]0{0,8}1)(?=[.)][ \t])/g;
const DEFINITION_OR_TASK = /^\[(?=(?:\\.|[^\\[\]]){0,999}\]:|[ \t\n\rxX]\](?:\s|$))/s;
const FOOTNOTE_DEFINITION = new RegExp(`^${FOOTNOTE}(?=:)`, 'gm');

const SUSPECT_START = new RegExp(`^[-#>+*<=|:~_[\\d${FOOTNOTE}]`, 'm');

function escapeLineStarts(line: string, markup: string[]): string {
  if (!SUSPECT_START.test(line)) return line;
  const opensDefinition = line[0] === '[' && markup.some((piece) => piece.includes(']:'));
  return (opensDefinition ? `\\${line}` : line)
    .replace(FENCE_OR_RULE, (run) => run.replace(/\S/g, '\\$&'))
    .replace(BLOCK_START, '\\$&')
    .replace(FIRST_NUMBER, '$1\\')
    .replace(LATER_NUMBER, '$1\\')
    .replace(DEFINITION_OR_TASK, '\\[')
    .replace(FOOTNOTE_DEFINITION, '$&\\');
}

const BARE_URL = new RegExp(`${LINK_START}[^${LINK_END}]*|(https?(?=://)|www(?=\\.))[^\\s<]*`, 'gi');
const SWALLOWED = new RegExp(`\\\\|[${SLOTS}]`);
const CLOSING_MARKERS = new RegExp(`^[${STAR}${TILDE}.,;:!?)]*$`);
/** A URL whose end is beyond doubt, so that it can go between angle brackets, where nothing needs a backslash. */
const WHOLE_URL =
  /^https?:\/\/(?:[\w#%&+./:=?@~-]|\\[_~*$]){1,2000}(?<![.:?])(?=[.,;:!?)]{0,3}$|[，。、；：！？）」”])/i;
const MISREADS_ANGLE = `\\${STAR}${TILDE}`;

const unlink = (run: string) => run.replace(/https?(?=:\/\/)|www(?=\.)/gi, '$&\\');

/** GFM links a bare URL up to the next space, and would take our backslashes and markup into it. */
function shieldUrls(line: string): string {
  return line.replace(BARE_URL, (run, scheme: string | undefined, at: number) => {
    const hazard = scheme ? run.search(SWALLOWED) : -1;
    if (hazard < 0 || CLOSING_MARKERS.test(run.slice(hazard))) return run;
    const url = MISREADS_ANGLE.includes(line[at - 1] ?? ' ') ? undefined : WHOLE_URL.exec(run)?.[0];
    return url ? `<${url.replaceAll('\\', '')}>${unlink(run.slice(url.length))}` : unlink(run);
  });
}

/** `markup` is what will fill the line's slots. */
export function escapeLine(line: string, markup: string[], place: Place): string {
  let escaped = escapeInline(line, markup, place);
  if (line.includes(LINK_START) && /[[\]^]/.test(line)) escaped = escaped.replace(LINK_TEXT, escapeLinkText);
  if (place === 'paragraph') escaped = escapeLineStarts(escaped, markup);
  else if (place === 'cell') escaped = escaped.replaceAll('|', '\\|');
  else if (line.endsWith('#')) escaped = escaped.replace(/(^|[ \t])(?=#+$)/, '$1\\');
  return /:\/\/|www\./i.test(line) ? shieldUrls(escaped) : escaped;
}
