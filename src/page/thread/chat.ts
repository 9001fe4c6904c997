// Finds the turns of a chat that does not sign them as a forum signs its posts.
import { contains, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest, find, findAll, nextSibling } from '../snapshot/query.ts';
import { counter } from './boxes.ts';
import { readHead } from './head.ts';
import { type Leaf, leavesOf, partLeaves, type Reading } from './leaves.ts';
import { lineOf, type Marks, mayBeName } from './marks.ts';
import { isPartOfPage, type Role } from './post.ts';
import { findSides } from './sides.ts';
import { findSpeakers, SELF, type Speaker } from './speakers.ts';
import { dateIn } from './words.ts';

interface Turn {
  elements: PageElement[];
  body: PageElement[];
  role?: Role | undefined;
  name?: string | undefined;
}

/** A turn's row holds no more than this around what is said: a name, a time, a count of versions. */
const MOST_AROUND = 40;
const SPEAKER_CLASS = /name|who|author|sender|speaker|role/i;

export function findTurns(page: Page, marks: Marks): Reading[] {
  const speakers = findSpeakers(page);
  const turns = turnsOf(page, speakers);
  const voices = new Set(turns.map(({ name, role }) => role ?? name));
  // An article may have an assistant's answer pasted into it, markup and all.
  const isSure = speakers.some(({ evidence }) => evidence === 'sure') && (isPartOfPage(page) || voices.has('user'));
  const sided = () => [...findSides(page)].map(([row, role]) => ({ elements: [row], body: [row], role }));
  return (voices.size > 1 || isSure ? turns : sided()).map((turn) => readTurn(page, turn, marks));
}

function turnsOf(page: Page, speakers: Speaker[]): Turn[] {
  const signs = new Set<PageNode>(speakers.map(({ element }) => element));
  const labelsIn = counter(new Set([...signs].filter(({ hidden }) => hidden)));
  const turns: Turn[] = [];
  for (const { element, role, name } of speakers) {
    const last = turns.at(-1);
    if (last?.body.some((part) => contains(part, element))) {
      last.role ??= role;
      last.name ??= name;
      continue;
    }
    const body = element.hidden ? labelledBy(page, element, labelsIn) : [element];
    if (body.some((part) => part.size > 0 || find(page, part, ({ tag }) => tag === 'img')))
      turns.push({ elements: body, body, role, name });
  }

  const turnsIn = counter(new Set(turns.map(({ body }) => body[0] as PageElement)));
  for (const turn of turns.length > 1 || isPartOfPage(page) ? turns : []) {
    const [said, more] = turn.body as [PageElement, PageElement?];
    const isRow = (outer: PageElement | null) =>
      outer?.parent?.parent && turnsIn(outer) === 1 && wordsAround(page, outer, said) <= MOST_AROUND;
    if (!more) turn.elements = [closest(said, ({ parent }) => !isRow(parent)) as PageElement];
  }
  const lacksAnswers =
    turns.every(({ role }) => role === 'user') && speakers.some(({ evidence }) => evidence !== 'faint');
  return lacksAnswers ? turns.flatMap((turn) => [turn, ...answerTo(page, turn, turnsIn)]) : turns;
}

/** A hidden label names the element around it or, where that holds other labels, the siblings up to the next. */
function labelledBy(page: Page, label: PageElement, labelsIn: (element: PageElement) => number): PageElement[] {
  const around = closest(label.parent, ({ size }) => size > 0);
  if (!around?.parent) return [];
  if (labelsIn(around) === 1) return [around];
  const siblings: PageElement[] = [];
  for (
    let next = nextSibling(page, label);
    next && !isText(next) && labelsIn(next) === 0;
    next = nextSibling(page, next)
  )
    siblings.push(next);
  return siblings;
}

/** The characters in an element, outside one part of it and outside buttons. */
function wordsAround(page: Page, outer: PageElement, part: PageElement): number {
  const known = findAll(page, outer, (inner) => inner === part || inner.tag === 'button');
  return known.reduce((size, inner) => size - (inner.hidden ? 0 : inner.size), outer.size);
}

/** Where only the user's turns are marked, a like element after one is its answer. */
function answerTo(page: Page, { elements }: Turn, turnsIn: (element: PageElement) => number): Turn[] {
  const row = elements.at(-1) as PageElement;
  let next = nextSibling(page, row);
  while (next && (next.size === 0 || next.hidden)) next = nextSibling(page, next);
  return next && !isText(next) && next.tag === row.tag && turnsIn(next) === 0
    ? [{ elements: [next], body: [next], role: 'assistant' }]
    : [];
}

/** Adds the name and the time that a turn may show, beside its words or at either end of them. */
function readTurn(page: Page, { elements, body, role, name }: Turn, marks: Marks): Reading {
  const leaves = elements.flatMap((element) => leavesOf(page, element));
  const { beside, within } = partLeaves(leaves, body);
  const texts = within.filter(({ text, control }) => text && control?.tag !== 'button');
  const ends = [...texts.slice(0, -1).slice(0, 2), ...texts.slice(1).slice(-1)].filter(
    ({ node }) => node.parent?.size === node.size && !/^(?:p|li|h\d)$/.test(lineOf(node).tag),
  );
  const isName = ({ node, text }: Leaf) =>
    mayBeName(text) && (marks.names.has(node) || SELF.test(text) || SPEAKER_CLASS.test(node.parent?.className ?? ''));
  const around = [...beside, ...ends];
  const shown = around.find(isName);
  const times = around.filter(({ node, text }) => node.parent?.tag === 'time' || (text && dateIn(text) === text));
  const head = readHead(page, elements[0] as PageElement, times, shown, marks);
  return { post: { elements, body, role, depth: 0, ...head, author: head.author || (name ?? '') }, beside, within };
}
