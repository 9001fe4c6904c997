import type { Heading, RootContent } from 'mdast';
import { paragraph, text } from '../../document/build.ts';
import { codeOf } from '../blocks/code.ts';
import { readBlocks } from '../blocks/index.ts';
import { isItem } from '../blocks/list.ts';
import { joinLines } from '../blocks/paragraph.ts';
import { isRule, line } from '../lines.ts';
import type { PlainText } from '../plain.ts';
import type { Model } from './client.ts';
import { questionOf, type Span, spansOf } from './protocol.ts';
import { linesOf, type Unit, unitsOf, windowAt } from './units.ts';

/** Lines that were read by rules, because the model failed on them. */
export interface Fallback {
  /** In the file, from 1. */
  first: number;
  last: number;
  reason: string;
}

/** After this many failed requests in a row, the server is taken to be down. */
const MOST_FAILURES = 3;

/** Asks the model for the structure of each window of the text. */
export async function readByModel(
  plain: PlainText,
  model: Model,
): Promise<{ blocks: RootContent[]; fallbacks: Fallback[] }> {
  const units = unitsOf(plain.body);
  const parts: RootContent[][] = [];
  const fallbacks: Fallback[] = [];
  /** Failed windows in a row are read as one, so that no block is cut where they meet. */
  let ruledFrom = 0;
  let failures = 0;

  for (let start = 0; start < units.length; ) {
    let window = windowAt(units, start);
    let spans: Span[];
    try {
      failures++;
      const reply = await model(questionOf(window));
      failures = 0;
      spans = spansOf(reply, window);
    } catch (error) {
      if (failures === MOST_FAILURES) window = units.slice(start);
      const [first = 0, last = 0] = [window[0]?.line.number, window.at(-1)?.line.number];
      fallbacks.push({ first, last, reason: (error as Error).message });
      start += window.length;
      continue;
    }
    // The last block may go on in the next window, so that one starts with it.
    const isOpen = units[start + window.length]?.blanks.length === 0;
    if (isOpen && (spans.at(-1)?.units.length ?? 0) < window.length / 2) spans.pop();
    parts.push(plain.readByRules(linesOf(units.slice(ruledFrom, start))), blocksOf(spans, plain));
    start += spans.reduce((sum, span) => sum + span.units.length, 0);
    ruledFrom = start;
  }
  parts.push(plain.readByRules(linesOf(units.slice(ruledFrom))));
  return { blocks: parts.flat(), fallbacks };
}

function blocksOf(spans: Span[], { file, title: fileTitle }: PlainText): RootContent[] {
  const joined = (units: Unit[]) => joinLines(linesOf(units), file);
  let items: Span[] = [];

  function heading(value: string, level: number): Heading {
    return {
      type: 'heading',
      depth: Math.min(level + (fileTitle ? 1 : 0), 6) as Heading['depth'],
      children: [text(value)],
    };
  }

  /** With each item on one line, the rules know their markers, numbers and nesting. */
  function list(): RootContent[] {
    const lines = items.map(({ units }) => {
      const { number = 0, indent = 0 } = units[0]?.line ?? {};
      const item = joined(units).replace(/^[-*+•] +/, '');
      return line(number, `${' '.repeat(indent)}${isItem(line(number, item)) ? '' : '- '}${item}`);
    });
    items = [];
    return readBlocks(lines, { ...file, wrapWidth: 0 }, 0);
  }

  function read(span: Span, next: Span | undefined): RootContent[] {
    const { type, units, level } = span;
    if (type === 'item') {
      items.push(span);
      return next?.type === 'item' && !next.title ? [] : list();
    }
    if (type === 'code') return [codeOf(linesOf(units))];
    if (type === 'table') return readBlocks(linesOf(units), file, 0);
    const words = joined(units.filter((unit) => !isRule(unit.line)));
    if (!words) return [{ type: 'thematicBreak' }];
    return [type === 'heading' ? heading(words, level) : paragraph([text(words)])];
  }

  return spans.flatMap((span, at) => [
    ...(span.title ? [heading(`${span.title} (added heading)`, span.level)] : []),
    ...read(span, spans[at + 1]),
  ]);
}
