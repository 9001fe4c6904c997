import type { Heading } from 'mdast';
import { isBlank, isWide, type Line, skipWhile } from '../lines.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { inSequence } from './numbering.ts';
import { BARE, isTitle, isTitleCase, markedStyle, PLAIN, RELEASE, type Style } from './styles.ts';

export interface TextHeading extends Pick<Candidate, 'text' | 'start' | 'end'> {
  depth: Heading['depth'];
}

type Title = Pick<Candidate, 'text' | 'end'> & { style?: Style };

/** The file's title, which takes the lines before `bodyStart`, and its headings. */
export function findHeadings(lines: Line[], listed: Set<string>) {
  const found = withoutRuns(inSequence(findCandidates(lines, listed), lines), lines);
  const title = titleOf(lines, found);
  const bodyStart = title?.end ?? 0;
  const headings = nest(dominant(found.filter(({ start }) => start >= bodyStart)), title);
  return { title: title?.text ?? '', bodyStart, headings };
}

function titleOf(lines: Line[], candidates: Candidate[]): Title | undefined {
  const at = skipWhile(lines, 0, isBlank);
  const [first, ...others] = candidates;
  if (first?.start === at) {
    const { style } = first;
    const isUnique = !others.some((other) => other.style.name === style.name);
    return style.rank === undefined &&
      (style !== PLAIN || !markedStyle(first.text)) &&
      (isUnique || style.weak || style === PLAIN)
      ? first
      : undefined;
  }
  const text = lines[at]?.content ?? '';
  // A title may have a version or a byline under it.
  const block = lines.slice(
    at,
    skipWhile(lines, at, (line) => !isBlank(line)),
  );
  const isTitleBlock =
    block.length <= 3 &&
    block.every(({ content }) => isTitle(content)) &&
    (isTitleCase(text) || isWide(text.charAt(0)));
  const apart = block.length === 1 || isTitleBlock || first?.start === at + 1;
  const hasBody = skipWhile(lines, at + 1, isBlank) < lines.length;
  return apart && hasBody && /^[\p{L}《“"]|^\d{4}\s?[年\p{Lu}]/u.test(text) && isTitle(text)
    ? { text, end: at + 1 }
    : undefined;
}

/** "一、" or "IV." lines with no text between them are a list. */
function withoutRuns(candidates: Candidate[], lines: Line[]): Candidate[] {
  const touches = (one?: Candidate, next?: Candidate) =>
    one && next?.style.name === one.style.name && skipWhile(lines, one.end, isBlank) === next.start;
  return candidates.filter((candidate, at) => {
    const { style, underlined } = candidate;
    if (underlined || style.number) return true;
    return !touches(candidates[at - 1], candidate) && !touches(candidate, candidates[at + 1]);
  });
}

/** Drops the styles that the file uses too little, or that a surer style outweighs. */
function dominant(candidates: Candidate[]): Candidate[] {
  const uses = new Map<string, number>();
  for (const { style } of candidates) uses.set(style.name, (uses.get(style.name) ?? 0) + 1);
  const sure = candidates.filter(({ style }) => !style.weak && style !== PLAIN).length;
  const marked = sure > 0 || candidates.some(({ style }) => style.weak && style !== BARE && uses.get(style.name) !== 1);
  return candidates.filter(({ style, underlined, isolated }) => {
    const alone = uses.get(style.name) === 1;
    if (style === RELEASE) return !alone;
    if (style === BARE) return !alone && !marked;
    if (style.weak) return sure < 2 && !alone;
    if (style === PLAIN) return isolated || candidates.length > 1;
    const stray = alone && (style.rank === 4 || style.rank === 5) && sure > 2;
    return underlined || !stray;
  });
}

function nest(candidates: Candidate[], title: Title | undefined): TextHeading[] {
  let open: Style[] = [];
  return candidates.map(({ text, style, start, end }) => {
    const outranks = ({ rank }: Style) =>
      rank !== undefined && rank >= (style === PLAIN ? 0 : (style.rank ?? Infinity));
    const sibling = open.findIndex(
      (other) => [other.name, other.underline].includes(style.name) || other === PLAIN || outranks(other),
    );
    // What is underlined as the title is lies under nothing else.
    const isTop = style.underline !== undefined && style.underline === title?.style?.name && style.number?.length === 1;
    open = [...(isTop ? [] : sibling < 0 ? open : open.slice(0, sibling)), style];
    return { text, start, end, depth: Math.min(open.length + (title ? 1 : 0), 6) as Heading['depth'] };
  });
}
