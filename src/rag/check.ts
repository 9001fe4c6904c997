import { cellsOf, tokenize } from '../text/markdown/tokens.ts';
import type { CountTokens } from '../tokens/counter.ts';
import type { Chunk } from './chunk/index.ts';

export interface Fault {
  kind: 'unpaired fence' | 'ragged table' | 'skipped heading level' | 'empty chunk' | 'oversize chunk' | 'orphan chunk';
  /** Where it is, and what was found. */
  message: string;
}

const DELIMITER_ROW = /^\|[-:| ]+$/;

export function checkMarkdown(markdown: string): Fault[] {
  const faults: Fault[] = [];
  const lines = markdown.split(/\r\n?|\n/);
  const lineAt = (index: number) => lines[index]?.replace(/^[\s>]+/, '').trimEnd() ?? '';
  let depth = 0;

  for (const { type, tag, markup, map } of tokenize(markdown).tokens) {
    const [start = 0, end = 0] = map ?? [];
    const report = (kind: Fault['kind'], detail: string, line = start) =>
      faults.push({ kind, message: `line ${line + 1}: ${detail}` });
    if (type === 'heading_open') {
      const level = Number(tag[1]);
      if (depth > 0 && level > depth + 1) report('skipped heading level', `level ${level} follows level ${depth}`);
      depth = level;
    } else if (type === 'fence' || type === 'math_block') {
      const last =
        end - start > 1 ? lineAt(end - 1) : lineAt(start).slice(lineAt(start).indexOf(markup) + markup.length);
      const closed = last.endsWith(markup) && (type === 'math_block' || new Set(last).size === 1);
      if (!closed) report('unpaired fence', `${markup} is never closed`);
    } else if (type === 'table_open') {
      const [columns, ...rows] = lines.slice(start + 1, end).map((row) => cellsOf(row).length);
      const at = rows.findIndex((cells) => cells !== columns);
      if (at >= 0) report('ragged table', `${rows[at]} cells under a header of ${columns}`, start + 2 + at);
    } else if (type === 'paragraph_open' && end - start > 1 && lineAt(start).includes('|')) {
      // With a header and a rule of different lengths, a table parses as a paragraph.
      const rule = lineAt(start + 1);
      if (DELIMITER_ROW.test(rule) && rule.includes('-'))
        report('ragged table', 'the header and its rule differ in length');
    }
  }
  return faults;
}

/** An orphan is a heading path with no text under it, or text of a titled document with no path. */
export function checkChunks(chunks: Chunk[], maxTokens: number, count: CountTokens): Fault[] {
  return chunks.flatMap(({ text, metadata }, at) => {
    const fault = (kind: Fault['kind'], detail: string) => ({ kind, message: `chunk ${at + 1}: ${detail}` });
    if (!text.trim()) return [fault('empty chunk', 'it has no text')];

    const faults = checkMarkdown(text).map(({ kind, message }) => fault(kind, message));
    const tokens = count(text);
    if (tokens > maxTokens) faults.push(fault('oversize chunk', `${tokens} tokens, over the limit of ${maxTokens}`));
    // The parser puts a footnote one level too deep.
    const blocks = tokenize(text).tokens.filter(
      ({ type, level, nesting }) => (level === 0 && nesting >= 0) || type === 'footnote_reference_open',
    );
    const hasPath = metadata.title_path.length > 0;
    if (blocks.slice(hasPath ? 1 : 0).every(({ type }) => type === 'heading_open'))
      faults.push(fault('orphan chunk', 'it is only a heading'));
    else if (!hasPath && metadata.title) faults.push(fault('orphan chunk', 'it has no heading path'));
    return faults;
  });
}
