// Turns cues into paragraphs, with who speaks and now and then the time.
import type { Paragraph } from 'mdast';
import { paragraph, text } from '../../document/build.ts';
import type { Inline } from '../../document/tree.ts';
import { spaceBetween } from '../../text/words.ts';
import type { Cue } from './cues.ts';

interface Line {
  text: string;
  speaker: string | undefined;
  /** A dash or `>>` says that someone else speaks. */
  isTurn: boolean;
}

interface Caption {
  start: number;
  end: number;
  lines: Line[];
}

/** In seconds. */
const PAUSE = 2;
const LONG_PAUSE = 10;
const PARAGRAPH = 45;
const BETWEEN_TIMES = 30;

/** Only the tags that captions have: `a < b` and `<stdio.h>` are words. */
const TAG = /<rt>[^<]*|<\/?(?:[biucv]|font|lang|ruby|rt|span)(?:[.\s][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}/gi;
const VOICE = /^<v(?:\.[^\s<>]*)?\s+([^<>]+)>/;
const TURN = /^(?:>>+\s*|[-–—]\s*(?![\d\s-]))/;
const NAME = /^((?:\p{Lu}[\p{L}.'’-]*)(?: [\p{Lu}\d][\p{L}\d.'’-]*){0,3}|\p{sc=Han}{2,4})(?:: |：)/u;
const SENTENCE_END = /[.?!。？！…♪\])]["'”’」]?$/;
const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  lrm: '',
  rlm: '',
};

const withoutEntities = (value: string): string =>
  value.replace(/&(?:#(\d{1,5}|x[\da-f]{1,5})|(\w+));/gi, (whole, code?: string, name = '') =>
    code ? String.fromCodePoint(Number(`0${code}`)) : Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : whole,
  );

function linesOf(cue: Cue): Line[] {
  return cue.text.split(/(?=<v[.\s])/).flatMap((part) => {
    const voice = VOICE.exec(part)?.[1];
    const speaker = voice && withoutEntities(voice).trim();
    return part.split(/\n|<br ?\/?>|\\N/).flatMap((raw) => {
      const words = withoutEntities(raw.replace(TAG, '')).replace(/\s+/g, ' ').trim();
      return words ? { text: words.replace(TURN, ''), speaker, isTurn: TURN.test(words) } : [];
    });
  });
}

/** Meeting tools write `Name: words`. A sentence may start like that too, but seldom twice with one word. */
function nameSpeakers(captions: Caption[]): void {
  const named = captions.flatMap(({ lines }) => lines).filter((line) => !line.speaker && NAME.test(line.text));
  const counts = new Map<string, number>();
  const nameOf = (line: Line) => NAME.exec(line.text) as RegExpExecArray & [string, string];
  for (const line of named) counts.set(nameOf(line)[1], (counts.get(nameOf(line)[1]) ?? 0) + 1);
  for (const line of named) {
    const [label, name] = nameOf(line);
    const isName = (counts.get(name) ?? 0) > 1 || line.isTurn || named.length >= captions.length;
    if (isName) Object.assign(line, { speaker: name, text: line.text.slice(label.length) });
  }
}

/** What `next` adds to the last lines of `previous`, if it begins by showing them again. */
function added(previous: Caption, next: Caption): Line[] | undefined {
  if (next.start - previous.end > PAUSE) return undefined;
  for (let count = Math.min(previous.lines.length, next.lines.length, 4); count > 0; count--) {
    const shown = previous.lines.slice(-count);
    const isShownAgain = shown.every((line, index) => {
      const again = next.lines[index] as Line;
      if (again.speaker !== line.speaker) return false;
      return index < count - 1 ? again.text === line.text : again.text.startsWith(line.text);
    });
    if (!isShownAgain) continue;
    const grown = next.lines[count - 1] as Line;
    const rest = grown.text.slice(shown.at(-1)?.text.length);
    if (/^[a-z]/.test(rest)) continue;
    return [...(rest ? [{ ...grown, text: rest.trim(), isTurn: false }] : []), ...next.lines.slice(count)];
  }
  return undefined;
}

/** Only where most cues repeat the one before, and some add to it: elsewhere a repeat was really said twice. */
function withoutRolling(captions: Caption[]): Caption[] {
  const additions = captions.map(
    (caption, index) => captions[index - 1] && added(captions[index - 1] as Caption, caption),
  );
  const rolled = additions.filter((lines) => lines !== undefined);
  const isRolling = rolled.length >= (captions.length - 1) / 2 && rolled.some((lines) => lines.length > 0);
  return isRolling
    ? captions.map((caption, index) => ({ ...caption, lines: additions[index] ?? caption.lines }))
    : captions;
}

function clock(time: number): string {
  const [hours, minutes, seconds] = [time / 3600, (time / 60) % 60, time % 60].map(Math.floor);
  const two = (part?: number) => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}

export function transcript(cues: Cue[]): Paragraph[] {
  const captions = cues.map((cue) => ({ ...cue, lines: linesOf(cue) })).filter(({ lines }) => lines.length > 0);
  nameSpeakers(captions);
  const turns: { start: number; speaker: string | undefined; words: string[] }[] = [];
  let [lastEnd, speaker] = [0, undefined as string | undefined];
  for (const { start, end, lines } of withoutRolling(captions)) {
    for (const line of lines) {
      const turn = turns.at(-1);
      const last = turn?.words.at(-1) ?? '';
      const [pause, length] = [start - lastEnd, start - (turn?.start ?? 0)];
      const isNewSpeaker = line.speaker ? line.speaker !== speaker : line.isTurn;
      const isBreak = SENTENCE_END.test(last)
        ? pause >= PAUSE || length >= PARAGRAPH
        : pause >= LONG_PAUSE || length >= 2 * PARAGRAPH;
      if (isNewSpeaker) speaker = line.speaker;
      // Chinese captions have no punctuation, so the break between two of them is all that parts their phrases.
      const space = /\p{L}$/u.test(last) && line === lines[0] ? ' ' : spaceBetween(last, line.text);
      if (turn && !isNewSpeaker && !isBreak) turn.words.push(space + line.text);
      else turns.push({ start, speaker: line.speaker, words: [line.text] });
      lastEnd = Math.max(lastEnd, end);
    }
  }
  let lastTime = -Infinity;
  return turns.map((turn) => {
    const head: Inline[] = [];
    if (turn.start - lastTime >= BETWEEN_TIMES) {
      head.push(text(`(${clock(turn.start)}) `));
      lastTime = turn.start;
    }
    if (turn.speaker) head.push({ type: 'strong', children: [text(turn.speaker)] }, text(': '));
    return paragraph([...head, text(turn.words.join(''))]);
  });
}
