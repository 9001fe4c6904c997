// Finds what says who speaks in a chat without showing a name: a role, or a label for screen readers.
import { attribute, select } from '../snapshot/dom.ts';
import { isAtom, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest, textIn } from '../snapshot/query.ts';
import type { Role } from './post.ts';

export interface Speaker {
  element: PageElement;
  role?: Role | undefined;
  name?: string;
  /** `sure` is what nothing but a chat has; `faint` may mean something else, as `message-user` and "Price:" do. */
  evidence: 'sure' | 'fair' | 'faint';
}

const ROLE_WORDS: Record<Role, string> = {
  user: 'user human',
  assistant: 'assistant ai bot model agent',
  system: 'system',
  tool: 'tool',
  right: 'out outgoing sent self own mine me right end',
  left: 'in incoming received other them left start',
};
const ROLES = new Map(
  Object.entries(ROLE_WORDS).flatMap(([role, words]) => words.split(' ').map((word) => [word, role as Role])),
);

const SURE_ATTRIBUTES = ['data-message-author-role', 'data-message-role', 'data-turn'];
const ATTRIBUTES = [...SURE_ATTRIBUTES, 'data-role', 'data-author', 'data-sender', 'data-from', 'data-speaker'];
const SELECTORS = [
  ...ATTRIBUTES.map((name) => `[${name}]`),
  '[data-testid$=message]',
  '[aria-label*=" said"]',
  '[aria-label*="essage from "]',
];
const TURN = /message|msg|bubble|chat|turn|query|response/i;
const TURN_WORD = /^(?:message|msg|bubble|chat|turn|query|response)$/;
const FILLER = /^(?:is|from|role|font|row|item|container)$/;

const LABEL_CLASS = /sr-only|visually-?hidden|screen-?reader|a11y/i;
/** Hidden words reach the output here, so no more is taken than a name. */
const NAME = String.raw`[^\s:：]{1,16}(?: [^\s:：]{1,16}){0,2}`;
const LONGEST_LABEL = 40;
const SAID = new RegExp(
  `^(${NAME}(?: said| says| wrote| replied| responded| ?说))[:：]?$|^message from (${NAME})$`,
  'i',
);
const BARE_NAME = new RegExp(`^(${NAME})[:：]?$`);
export const SELF = /^(?:you|me|user|你|您|我|用户)$/i;

/** From names such as `user-message`, `message bot` and `chatBubble--out`, but not `user-message-settings`. */
function roleNamed(names: string): Role | undefined {
  if (!TURN.test(names)) return undefined;
  const all = names.split(/\s+/).map((name) => name.toLowerCase().split(/[-_]+|(?=message|bubble)/));
  const isTurn = all.some((words) => TURN_WORD.test(words.at(-1) as string));
  for (const words of all) {
    const [word = '', other] = words.filter((one) => !TURN_WORD.test(one) && !FILLER.test(one));
    const isOfTurn = words.some((one) => TURN_WORD.test(one)) || (isTurn && !/^(?:in|start|end)$/.test(word));
    if (isOfTurn && !other && ROLES.has(word)) return ROLES.get(word);
  }
  return undefined;
}

function labelled(element: PageElement, label: string): Speaker[] {
  const [, said, from] = label.length <= LONGEST_LABEL ? (SAID.exec(label) ?? []) : [];
  const name = said ?? from ?? (element.hidden ? BARE_NAME.exec(label)?.[1] : undefined);
  return name ? [{ element, name, evidence: said || from ? 'fair' : 'faint' }] : [];
}

/** In reading order. One turn may have several. */
export function findSpeakers(page: Page): Speaker[] {
  const found: Speaker[] = [];
  for (const { tag, className, elements } of page.kinds) {
    const role = roleNamed(tag) ?? roleNamed(className);
    for (const element of role || LABEL_CLASS.test(className) || /^h\d$/.test(tag) ? elements : []) {
      if (role && !element.hidden) found.push({ element, role, evidence: 'faint' });
      else if (element.hidden && element.size <= LONGEST_LABEL && !element.parent?.hidden)
        found.push(...labelled(element, textIn(page, element)));
    }
  }
  for (const element of select(page, ...SELECTORS)) {
    if (element.hidden) continue;
    const roleBy = (name: string) => ROLES.get(attribute(element, name)?.toLowerCase() ?? '');
    const tested = roleNamed(attribute(element, 'data-testid') ?? '');
    const role = ATTRIBUTES.map(roleBy).find(Boolean) ?? tested;
    const evidence = SURE_ATTRIBUTES.some(roleBy) ? 'sure' : tested ? 'fair' : 'faint';
    if (role) found.push({ element, role, evidence });
    found.push(...labelled(element, attribute(element, 'aria-label') ?? ''));
  }
  // A bare name counts only where one of them is the reader's own, and then only if it is set as that one is.
  const own = found.find(({ name }) => SELF.test(name ?? ''))?.element;
  return found
    .filter(
      ({ element, name, evidence }) =>
        !(name && evidence === 'faint') || (element.kind === own?.kind && isFirst(page, element)),
    )
    .filter(({ element }) => !closest(element.parent, isAtom))
    .sort((a, b) => a.element.index - b.element.index);
}

/** A label opens what it names; one inside a sentence explains a link or an icon. */
const isFirst = ({ nodes }: Page, label: PageElement): boolean =>
  label.tag !== 'span' ||
  (!closest(label, ({ tag }) => tag === 'a' || tag === 'button', 2) &&
    nodes.slice((label.parent?.index ?? 0) + 1, label.index).every(({ size }) => size === 0));
