import { type Removal, removal } from '../removal.ts';

/**
 * Takes the user's patterns out of each line. A line that they empty goes whole, so that its paragraph stays one.
 * `lineInFile` gives back the number that a remaining line had.
 */
export function withoutPatterns(text: string, patterns: RegExp[]) {
  const removed: Removal[] = [];
  const numbers: number[] = [];
  const everywhere = patterns.map(({ source, flags }) => new RegExp(source, `${flags.replace(/[gy]/g, '')}g`));
  const lines = (patterns.length > 0 ? text.split('\n') : []).flatMap((line, at) => {
    const take = (match: string) => {
      if (match.trim()) removed.push(removal('pattern', at + 1, match));
      return '';
    };
    const rest = everywhere.reduce((left, pattern) => left.replace(pattern, take), line);
    if (line.trim() && !rest.trim()) return [];
    numbers.push(at + 1);
    return [rest];
  });
  return {
    text: patterns.length > 0 ? lines.join('\n') : text,
    removed,
    lineInFile: (line: number) => numbers[line - 1] ?? line,
  };
}
