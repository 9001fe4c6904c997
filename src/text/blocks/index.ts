import type { Block } from '../../document/tree.ts';
import { checkNesting } from '../limits.ts';
import { endsSentence, endsWithColon, isBlank, isRule, type Line, line, skipWhile, widthOf } from '../lines.ts';
import { readCode, readFence, readSession } from './code.ts';
import type { Context, Read, Reader } from './context.ts';
import { interruptsAsItem, readList } from './list.ts';
import { paragraphsOf } from './paragraph.ts';
import { GAP, readTable } from './table.ts';

const readRule: Reader = (lines, start) =>
  isRule(lines[start]) ? [[{ type: 'thematicBreak' }], start + 1] : undefined;

const readQuotation: Reader = (lines, start, { readNested }) => {
  const end = skipWhile(lines, start, ({ content }) => /^>(?!>> )/.test(content));
  if (end === start) return undefined;
  const quoted = lines.slice(start, end).map(({ number, content }) => line(number, content.replace(/^> ?/, '')));
  return [[{ type: 'blockquote', children: readNested(quoted, 2) }], end];
};

const READERS = [readFence, readSession, readTable, readRule, readQuotation, readList, readCode];

export type FileContext = Omit<Context, 'margin' | 'noTableBefore' | 'readNested'>;

/** Reads the lines between two headings. */
export function readBlocks(
  lines: Line[],
  file: FileContext,
  margin: number,
  depth = 0,
  startsWithText = false,
): Block[] {
  checkNesting(depth);
  const context: Context = {
    ...file,
    margin,
    noTableBefore: 0,
    readNested: (inner, columns, text) =>
      readBlocks(inner, { ...file, wrapWidth: Math.max(0, file.wrapWidth - columns) }, 0, depth + 1, text),
  };
  const blocks: Block[] = [];
  for (let at = skipWhile(lines, 0, isBlank); at < lines.length; ) {
    const [read, end] =
      (startsWithText && at === 0 ? undefined : readConstruct(lines, at, context)) ?? readText(lines, at, context);
    context.addNodes(read.length);
    for (const block of read) blocks.push(block);
    at = skipWhile(lines, end, isBlank);
  }
  return blocks;
}

function readConstruct(lines: Line[], at: number, context: Context): Read | undefined {
  for (const reader of READERS) {
    const read = reader(lines, at, context);
    if (read) return read;
  }
  return undefined;
}

/** Text runs to a blank line, or to a construct that starts without one. */
function readText(lines: Line[], start: number, context: Context): Read {
  const end = skipWhile(lines, start + 1, (next, at) => {
    const above = lines[at - 1];
    if (!above || isBlank(next) || isRule(next) || next.content.startsWith('```')) return false;
    if (next.content.startsWith('> ') && endsSentence(above.content)) return false;
    if (endsWithColon(above.content) && (next.indent > above.indent + 1 || next.content.startsWith('>'))) return false;
    const startsColumns = !GAP.test(above.content) && readTable(lines, at, context);
    return !startsColumns && !interruptsAsItem(lines, at, context.wrapWidth);
  });
  return [paragraphsOf(lines.slice(start, end), context), end];
}

/** The least indentation that a fair share of the prose has. RFCs and manual pages indent all of theirs. */
export function marginOf(lines: Line[]): number {
  const indents = lines
    .filter(({ content }) => widthOf(content) > 40 && /^\p{L}/u.test(content))
    .map(({ indent }) => indent)
    .sort((a, b) => a - b);
  return indents.length < 4 ? 0 : (indents[Math.floor(indents.length / 5)] ?? 0);
}
