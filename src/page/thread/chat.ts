// Finds the turns of a chat that shows no names: by a role, a label for screen readers, or the side they stand on.
import { attribute, boxOf, select, styleOf } from '../snapshot/dom.ts';
import { contains, isAtom, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { childElements, closest, elementsOfKind, find, findAll, textIn } from '../snapshot/query.ts';
import { leavesOf, partLeaves } from './body.ts';
import { counter } from './boxes.ts';
import { readHead } from './head.ts';
import { lineOf, type Marks, mayBeName } from './marks.ts';
import type { Post } from './post.ts';
import type { Found } from './posts.ts';
import { dateIn } from './words.ts';

type Role = NonNullable<Post['role']>;

/** An element that says who speaks in or after it. */
interface Sign {
  element: PageElement;
  role?: Role | undefined;
  name?: string;
  /** Nothing but a chat has it, so one turn is enough. */
  isSure?: boolean;
  isClass?: boolean;
}

const ROLES: [Role, string][] = [
  ['user', 'user|human'],
  ['assistant', 'assistant|ai|bot|model|agent'],
  ['system', 'system'],
  ['tool', 'tool'],
  ['right', 'out|outgoing|sent|self|own|mine|me|right|end'],
  ['left', 'in|incoming|received|other|them|left|start'],
];
const ROLE_ATTRIBUTES = ['message-author-role', 'message-role', 'turn', 'role', 'author', 'sender', 'from', 'speaker'];
const TURN = /message|msg|bubble|chat|turn|query|response/i;
const TURN_WORD = /^(?:message|msg|bubble|chat|turn|query|response|is|from|role|font|row|item|container)$/;
const SAID = /^(\S{1,24}(?: \S{1,24}){0,2}?) ?(?:said|says|wrote|replied|responded|说)[:：]?$|^(you|me|你|我)[:：]$/i;
const LABEL_CLASS = /sr-only|visually-?hidden|screen-?reader|a11y/i;
const SIDE_CLASS = /bubble|chat|conversation|messages|\b(?:justify|items|self)-end\b|\bml-auto/i;
const LONGEST_LABEL = 40;

const roleCalled = (word: string): Role | undefined => ROLES.find(([, words]) => words.split('|').includes(word))?.[0];

/** From names such as `user-message`, `message bot` and `chatBubble--out`, but not `user-message-settings`. */
function roleNamed(name: string): Role | undefined {
  if (!TURN.test(name)) return undefined;
  const tokens = name.split(/\s+/).map((token) =>
    token
      .replace(/\B[A-Z](?=[a-z])/g, '-$&')
      .toLowerCase()
      .split(/[-_]+/),
  );
  const isTurn = tokens.some((words) => TURN.test(words.at(-1) as string) && TURN_WORD.test(words.at(-1) as string));
  for (const words of tokens) {
    const rest = words.filter((word) => !TURN_WORD.test(word));
    const role = rest.length === 1 && (isTurn || TURN.test(words.join())) ? roleCalled(rest[0] as string) : undefined;
    if (role) return role;
  }
  return undefined;
}

function findSigns(page: Page): Sign[] {
  const signs: Sign[] = [];
  for (const { tag, className, elements } of page.kinds) {
    const role = roleNamed(tag) ?? roleNamed(className);
    const mayLabel = LABEL_CLASS.test(className) || /^h\d$/.test(tag);
    for (const element of role || mayLabel ? elements : []) {
      if (role && !element.hidden) signs.push({ element, role, isClass: true });
      else if (element.hidden && element.size <= LONGEST_LABEL && !element.parent?.hidden) {
        const name = textIn(page, element);
        if (SAID.test(name)) signs.push({ element, name: name.replace(/[:：]$/, '') });
      }
    }
  }
  const selectors = ROLE_ATTRIBUTES.map((name) => `[data-${name}]`);
  for (const element of select(page, `${selectors},[data-testid$=message],[aria-label*=said]`)) {
    if (element.hidden) continue;
    const values = ROLE_ATTRIBUTES.map((name) => roleCalled(attribute(element, `data-${name}`)?.toLowerCase() ?? ''));
    const role = values.find(Boolean) ?? roleNamed(attribute(element, 'data-testid') ?? '');
    const label = attribute(element, 'aria-label') ?? '';
    if (role) signs.push({ element, role, isSure: values.slice(0, 3).some(Boolean) });
    if (SAID.test(label)) signs.push({ element, name: label.replace(/[:：]$/, '') });
  }
  return signs.sort((a, b) => a.element.index - b.element.index);
}

export function findTurns(page: Page): Post[] {
  const signs = findSigns(page).filter(({ element }) => !closest(element.parent, isAtom));
  const signed = signedTurns(page, signs);
  const speakers = new Set(signed.map(({ author, role }) => author || role));
  // An article may have an assistant's answer pasted into it, markup and all.
  const mayBeAlone = page.root.tag !== 'body' || speakers.has('user');
  if (speakers.size > 1 || (mayBeAlone && signs.some(({ isSure }) => isSure))) return signed;
  return sidedTurns(page);
}

/** Adds the name and the time that a turn may show at either end. */
export function readTurn(page: Page, turn: Post, marks: Marks): Found {
  const leaves = leavesOf(page, turn.elements[0] as PageElement, () => false);
  const { beside, within } = partLeaves(leaves, turn.body);
  const texts = within.filter(({ text, control }) => text && control?.tag !== 'button');
  const ends = [...texts.slice(0, -1).slice(0, 2), ...texts.slice(1).slice(-1)].filter(({ node, text }) => {
    const { size, tag, className } = node.parent as PageElement;
    const isMark = marks.names.has(node) || /name|time/i.test(tag + className) || dateIn(text) === text;
    return isMark && size === node.size && size <= LONGEST_LABEL && !/^(?:p|li|h\d)$/.test(lineOf(node).tag);
  });
  const shown = [...beside.filter(({ control }) => !control), ...ends];
  const head = readHead(
    page,
    turn.elements[0] as PageElement,
    shown,
    shown.find(({ text }) => mayBeName(text)),
    marks,
  );
  return { post: Object.assign(turn, head, { author: turn.author || head.author }), beside, within };
}

const turnOf = (elements: PageElement[], body: PageNode[], role: Role | undefined): Post => ({
  elements,
  body,
  ...(role && { role }),
  author: '',
  date: '',
  score: '',
  accepted: false,
  depth: 0,
  head: [],
});

function signedTurns(page: Page, signs: Sign[]): Post[] {
  const turns: Post[] = [];
  for (const { element, role, name } of signs) {
    // A label speaks for what is around it.
    const holder = element.hidden ? closest(element.parent, ({ size }) => size > 0) : element;
    if (!holder?.parent || (holder.size === 0 && !find(page, holder, ({ tag }) => tag === 'img'))) continue;
    let turn = turns.at(-1);
    if (!turn || !contains(turn.elements[0] as PageElement, holder)) {
      turn = turnOf([holder], [holder], role);
      turns.push(turn);
    }
    if (role) turn.role ??= role;
    if (name) turn.author ||= name;
  }
  const turnsIn = counter(new Set(turns.map(({ elements }) => elements[0] as PageElement)));
  for (const turn of turns) {
    let box = turn.elements[0] as PageElement;
    while (
      box.parent?.parent &&
      turnsIn(box.parent) === 1 &&
      proseIn(page, box.parent, box) <= LONGEST_LABEL &&
      turns.length > 1
    )
      box = box.parent;
    turn.elements = [box];
  }
  // As a class, `message-user` is more often a member's card.
  const lacksAnswers = signs.every(({ role, isClass }) => role === 'user' && !isClass);
  return lacksAnswers ? withAnswers(page, turns, turnsIn) : turns;
}

/** The characters in an element, outside one part of it and outside buttons. */
function proseIn(page: Page, outer: PageElement, part?: PageElement): number {
  const left = findAll(page, outer, (inner) => inner === part || inner.tag === 'button');
  return left.reduce((size, inner) => size - (inner.hidden ? 0 : inner.size), outer.size);
}

/** Where only the user's turns are marked, a like element after each is its answer. */
function withAnswers(page: Page, turns: Post[], turnsIn: (element: PageElement) => number): Post[] {
  return turns.flatMap((turn) => {
    const box = turn.elements[0] as PageElement;
    let next = page.nodes[box.end];
    while (next?.parent === box.parent && (next.size === 0 || next.hidden)) next = page.nodes[next.end];
    const isAnswer = next?.parent === box.parent && !isText(next) && next.tag === box.tag && turnsIn(next) === 0;
    if (!isAnswer) return [turn];
    return [turn, turnOf([next as PageElement], [next as PageElement], 'assistant')];
  });
}

const isFilled = (page: Page, element: PageElement): boolean =>
  Number.parseFloat(styleOf(page, element, 'border-top-left-radius')) +
    Number.parseFloat(styleOf(page, element, 'border-bottom-right-radius')) >
    0 && !/^rgba.* 0\)$/.test(styleOf(page, element, 'background-color'));

/** Rows, one below the other, of which some are bubbles on the right and the others start on the left. */
function sidedTurns(page: Page): Post[] {
  if (!page.hasLayout) return [];
  const hints = [
    ...elementsOfKind(page, ({ className }) => SIDE_CLASS.test(className), false),
    ...page.elements.filter(({ role }) => role === 'log'),
  ];
  const lists = new Set<PageElement>();
  for (const hint of hints) {
    if (hint.hidden || hint.size === 0) continue;
    const list = closest(hint, (outer) => rowsOf(outer).length > 1, 3);
    if (list && list.size > LONGEST_LABEL) lists.add(list);
  }
  for (const list of [page.root, ...lists]) {
    const rows = rowsOf(list);
    if (rows.length < 2 || list.tag === 'body' || rows.some(({ tag }) => tag !== rows[0]?.tag)) continue;
    const frame = boxOf(page, list);
    const sides = frame ? rows.map((row) => sideOf(page, row, frame.left, frame.right)) : [];
    const onSide = (side: Role) => sides.filter((other) => other === side).length;
    if (onSide('right') === 0 || onSide('left') === 0 || 4 * onSide('right') < onSide('left')) continue;
    const boxes = rows.map((row) => boxOf(page, row));
    if (boxes.some((box, at) => box && box.top < (boxes[at - 1]?.bottom ?? -Infinity) - 1)) continue;
    return rows.flatMap((row, at) => (sides[at] ? turnOf([row], [row], sides[at]) : []));
  }
  return [];
}

const rowsOf = (list: PageElement): PageElement[] =>
  childElements(list).filter(({ size, hidden }) => size > 0 && !hidden);

function sideOf(page: Page, row: PageElement, left: number, right: number): Role | undefined {
  let bubble: PageElement | undefined = row;
  let inner = row;
  while (bubble && !isFilled(page, bubble)) {
    inner = bubble;
    bubble = rowsOf(bubble).find(({ size, tag }) => 3 * size > inner.size && tag !== 'button' && tag !== 'a');
  }
  const box = boxOf(page, bubble ?? row);
  if (!box) return undefined;
  const lean = (box.left - left - (right - box.right)) / (right - left);
  if (lean > 0.1) return bubble && 'right';
  // A day's name between the messages is centred.
  return lean > -0.1 && box.left - left > (right - left) / 4 ? undefined : 'left';
}
