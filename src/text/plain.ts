import type { RootContent } from 'mdast';
import { type FileContext, marginOf, readBlocks } from './blocks/index.ts';
import { wrapWidthOf } from './blocks/paragraph.ts';
import { withoutFrames } from './clean/frames.ts';
import { clean } from './clean/index.ts';
import { findHeadings } from './headings/index.ts';
import { splitLines } from './lines.ts';
import type { Removal, TextDocument } from './removal.ts';

/** Finds the structure of plain text by rules: clean, find the headings, then read the blocks between them. */
export function readPlain(text: string, url: string): TextDocument {
  const removed: Removal[] = [];
  const { lines, titles } = clean(withoutFrames(splitLines(text)), removed);
  const { title, bodyStart, headings } = findHeadings(lines, titles);

  let words: Set<string> | undefined;
  const file: FileContext = {
    wrapWidth: wrapWidthOf(lines),
    hasWord(word) {
      words ??= new Set(text.toLowerCase().match(/\p{L}+(?:-\p{L}+)?/gu));
      return words.has(word);
    },
    removed,
  };
  const margin = marginOf(lines);
  const between = (from: number, to?: number) => readBlocks(lines.slice(from, to), file, margin);
  const children: RootContent[] = [
    ...between(bodyStart, headings[0]?.start),
    ...headings.flatMap(({ text: value, depth, end }, at): RootContent[] => [
      { type: 'heading', depth, children: [{ type: 'text', value: oneSpaced(value) }] },
      ...between(end, headings[at + 1]?.start),
    ]),
  ];
  return {
    tree: { type: 'root', children },
    metadata: { title: oneSpaced(title), url },
    removed,
  };
}

function oneSpaced(text: string): string {
  return text.replace(/\s+/g, ' ');
}
