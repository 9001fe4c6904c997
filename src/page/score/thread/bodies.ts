// Finds the element of a post that holds what its author wrote.
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import { contains, type PageElement } from '../../snapshot/nodes.ts';
import { closest } from '../../snapshot/query.ts';
import { type Structure, settingHash, settingOf } from '../features/structure.ts';
import { namesAuthor } from '../rules/authors.ts';
import { linesOf, mayHeadPost, type Post } from './posts.ts';

const DEEPEST_IN_BODY = 8;
const MOST_WRAPPERS = 3;

/** Returns a test for the lines in a body: an element around a line that `isWritten`, or its like in any post. */
export function bodyTest(posts: Post[], lines: Line[], isWritten: (line: Line) => boolean): (line: Line) => boolean {
  const bodies = new Set<number>();
  const written = new Set<Line>();
  for (const post of posts) {
    const own = linesOf(post, lines).filter(isWritten);
    own.forEach((line, at) => {
      written.add(line);
      bodies.add(settingHash(bodyAround(line, own[at + 1], post.head)));
    });
  }
  // Rows of a layout table all look alike, so an element like one around the author says nothing.
  for (const { head, box } of posts) {
    const outermost = (box.elements[0] as PageElement).index;
    for (let outer: PageElement | null = head.block.element; outer && outer.index >= outermost; outer = outer.parent)
      bodies.delete(settingHash(outer));
  }
  const inBodies = new Set(written);
  for (const post of posts) {
    const own = linesOf(post, lines);
    const first = own.find((line) => written.has(line) || (namesAuthor(line) && mayHeadPost(line)));
    const card = first && !written.has(first) ? first.block.first : undefined;
    const isBody = (element: PageElement) => bodies.has(settingHash(element)) && !(card && contains(element, card));
    for (const line of own) if (closest(line.block.element, isBody, DEEPEST_IN_BODY)) inBodies.add(line);
  }
  return (line) => inBodies.has(line);
}

/** A paragraph's parent, or else the line's own element; if that has no class, the nearest around it that has one. */
export function bodyAround({ block: { element } }: Line, next: Line | undefined, head: Line): PageElement {
  const sibling = next?.block.element;
  const isParagraph =
    /^(?:p|li)$/.test(element.tag) ||
    (sibling !== element && sibling?.parent === element.parent && sibling.className === element.className);
  let body = element;
  for (let level = 0; level < MOST_WRAPPERS && body.parent && !contains(body.parent, head.block.first); level++) {
    if (body.className && (level > 0 || !isParagraph)) break;
    body = body.parent;
  }
  return body;
}

const SURE = 0.85;

/** The text that several posts have in one place outside the body that is `written`: mottoes and signatures. */
export function fixturesOf(
  posts: Post[],
  written: Set<Line>,
  lines: Line[],
  structure: Structure,
  scores: Float32Array,
): Set<Line> {
  const isInBody = bodyTest(posts, lines, (line) => written.has(line));
  const owners = new Map<number, number>();
  const beside = posts.flatMap((post) => {
    const own = linesOf(post, lines);
    const isBeside = (line: Line) => line.block.kind === 'text' && !(line.zone & Mark.quote) && !isInBody(line);
    const some = own.some((line) => written.has(line)) ? own.filter(isBeside) : [];
    for (const setting of new Set(some.map((line) => settingOf(line, structure))))
      owners.set(setting, (owners.get(setting) ?? 0) + 1);
    return some;
  });
  // Where comments outnumber the answers, they are taken for the body, and the answers must not go for it.
  const isSure = ({ index }: Line) => (scores[index] as number) > SURE;
  const sure = new Set(beside.filter(isSure).map((line) => settingOf(line, structure)));
  const recurs = (setting: number) => (owners.get(setting) as number) > 1 && !sure.has(setting);
  return new Set(beside.filter((line) => recurs(settingOf(line, structure))));
}
