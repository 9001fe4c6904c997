import type { Chunk } from '../../rag/chunk/index.ts';

/** Reads JSONL back for `--check`. */
export function parseChunks(jsonl: string): Chunk[] {
  return jsonl.split(/\r\n?|\n/).flatMap((line, at) => {
    if (!line.trim()) return [];
    try {
      const chunk = JSON.parse(line);
      if (typeof chunk.text !== 'string') throw new TypeError('it has no "text"');
      return [{ ...chunk, metadata: { title_path: [], ...chunk.metadata } }];
    } catch (cause) {
      throw new Error(`Line ${at + 1} is not a chunk: ${(cause as Error).message}.`);
    }
  });
}
