import type { Nodes } from 'mdast';
import { walk } from '../document/compress/nesting.ts';
import { parseMarkdown } from '../text/markdown.ts';
import type { CountTokens } from '../tokens/counter.ts';
import type { Chunk } from './chunk/index.ts';

export interface Fault {
  kind: 'unpaired fence' | 'ragged table' | 'skipped heading level' | 'empty chunk' | 'oversize chunk' | 'orphan chunk';
  /** Where it is, and what was found. */
  message: string;
}

export function checkMarkdown(markdown: string): Fault[] {
  const faults: Fault[] = [];
  const report = (kind: Fault['kind'], node: Nodes, detail: string) =>
    faults.push({ kind, message: `line ${node.position?.start.line}: ${detail}` });
  const linesOf = ({ position }: Nodes) => markdown.slice(position?.start.offset, position?.end.offset).split('\n');

  let depth: number | undefined;
  walk(parseMarkdown(markdown).children, (node) => {
    if (node.type === 'heading') {
      if (depth && node.depth > depth + 1)
        report('skipped heading level', node, `level ${node.depth} follows level ${depth}`);
      depth = node.depth;
    } else if (node.type === 'code' || node.type === 'math') {
      const [first = '', ...rest] = linesOf(node);
      const fence = /^(?:`{3,}|~{3,}|\${2,})/.exec(first)?.[0];
      const last =
        rest
          .at(-1)
          ?.replace(/^[\s>]+/, '')
          .trimEnd() ?? '';
      if (fence && !(last.startsWith(fence) && new Set(last).size === 1))
        report('unpaired fence', node, `${fence} is never closed`);
    } else if (node.type === 'table') {
      const columns = node.children[0]?.children.length;
      const row = node.children.find(({ children }) => children.length !== columns);
      if (row) report('ragged table', row, `${row.children.length} cells under a header of ${columns}`);
    } else if (node.type === 'paragraph') {
      // With a header and a delimiter row of different lengths, a table parses as a paragraph.
      const isDelimiter = (line: string) => /^[\s>]*\|[-:| ]+$/.test(line) && line.includes('-');
      const [header = '', second = ''] = linesOf(node);
      if (header.includes('|') && isDelimiter(second))
        report('ragged table', node, 'the header and its rule differ in length');
    } else return true;
    return false;
  });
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
    const blocks = parseMarkdown(text).children;
    const hasPath = metadata.title_path.length > 0;
    if (blocks.slice(hasPath ? 1 : 0).every(({ type }) => type === 'heading'))
      faults.push(fault('orphan chunk', 'it is only a heading'));
    else if (!hasPath && metadata.title) faults.push(fault('orphan chunk', 'it has no heading path'));
    return faults;
  });
}
