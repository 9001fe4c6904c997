import type { RootContent } from 'mdast';
import { type FileContext, marginOf, readBlocks } from './blocks/index.ts';
import { wrapWidthOf } from './blocks/paragraph.ts';
import { withoutFrames } from './clean/frames.ts';
import { clean } from './clean/index.ts';
import { findHeadings } from './headings/index.ts';
import { checkCells, checkNodes } from './limits.ts';
import { type Line, splitLines } from './lines.ts';
import type { Removal } from './removal.ts';

/** A cleaned text, ready to be read by rules or by a model. */
export interface PlainText {
  title: string;
  /** The lines below the title. */
  body: Line[];
  file: FileContext;
  /** Reads the body, or a stretch of it: the headings, and the blocks between them. */
  readByRules(lines: Line[]): RootContent[];
}

export function preparePlain(text: string): PlainText {
  checkCells(text);
  const removed: Removal[] = [];
  const { lines: all, titles } = clean(withoutFrames(splitLines(text)), removed);
  const { title, bodyStart, headings } = findHeadings(all, titles);
  const headingAt = new Map(headings.map((heading) => [all[heading.start], heading]));

  let nodes = 0;
  let words: Set<string> | undefined;
  const file: FileContext = {
    wrapWidth: wrapWidthOf(all),
    hasWord(word) {
      words ??= new Set(text.toLowerCase().match(/\p{L}+(?:-\p{L}+)?/gu));
      return words.has(word);
    },
    removed,
    addNodes(count) {
      nodes += count;
      checkNodes(nodes);
    },
  };
  const margin = marginOf(all);

  function readByRules(lines: Line[]): RootContent[] {
    const parts: RootContent[][] = [];
    let from = 0;
    for (const [at, line] of lines.entries()) {
      const heading = headingAt.get(line);
      const end = heading ? at + heading.end - heading.start : 0;
      if (!heading || lines[end - 1] !== all[heading.end - 1]) continue;
      parts.push(readBlocks(lines.slice(from, at), file, margin), [
        { type: 'heading', depth: heading.depth, children: [{ type: 'text', value: oneSpaced(heading.text) }] },
      ]);
      from = end;
    }
    return [...parts, readBlocks(lines.slice(from), file, margin)].flat();
  }

  return { title: oneSpaced(title), body: all.slice(bodyStart), file, readByRules };
}

function oneSpaced(text: string): string {
  return text.replace(/\s+/g, ' ');
}
