import { type Line, line, skipWhile } from '../lines.ts';

const EDGE = /^([*#])\1{9,}$/;

/** Frees text from a box drawn with `*` or `#`, whose sides would read as bullets. */
export function withoutFrames(lines: Line[]): Line[] {
  const freed = [...lines];
  for (const [top, { content: edge }] of lines.entries()) {
    const side = EDGE.exec(edge)?.[1];
    if (!side) continue;
    const isFramed = ({ content }: Line) => content.startsWith(side) && content.endsWith(side) && !EDGE.test(content);
    const bottom = skipWhile(lines, top + 1, isFramed);
    if (bottom === top + 1 || lines[bottom]?.content !== edge) continue;
    for (const [offset, { number, content }] of lines.slice(top, bottom + 1).entries()) {
      freed[top + offset] = line(number, content === edge ? '' : content.slice(1, -1).trim());
    }
  }
  return freed;
}
