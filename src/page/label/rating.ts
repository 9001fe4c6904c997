// A rating drawn as stars is written as its value.
import { attribute, styleOf } from '../snapshot/dom.ts';
import type { Page, PageElement } from '../snapshot/nodes.ts';
import { childElements, find, rawText, squash, textIn } from '../snapshot/query.ts';
import { isSeen } from '../snapshot/seen.ts';
import type { Context, Handler } from './context.ts';
import { writeApart } from './field.ts';

const NAME = /star(?![a-rt-z])|(?<![a-z])rat(?:ing|e)(?![a-z])|Rating/;
/** Only this part of a label is written, so that no other hidden words can pass with it. */
const STATED =
  /(?:\d+(?:[.,]\d+)?|\b(?:one|two|three|four|five)) ?(?:(?:stars? )?(?:out of|of|\/) ?(?:5|10|100|five|ten)\b(?: ?(?:stars?|颗?星|分))?|stars?\b|颗?星|分(?!钟))|(?:rated|rating|评分)[ :：]*\d+(?:[.,]\d+)?$/i;
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five'];
const IN_CLASS = /(?:stars?|rating)[-_]{0,2}([0-5])(?:[-_]?(\d))?(?![\w-])/;
const EMPTY = /empty|off|outline|border|zero|inactive|gr[ae]y|-o(?:\s|$)|(?:^|\s)far(?:\s|$)|regular|☆/;
const FULL = /full|fill|solid|active|checked|selected|(?:^|[\s_-])(?:on|fas)(?:\s|$)/;
const STARS = 5;
const LONGEST_LABEL = 100;

export function rating(element: PageElement, { page, included }: Context): Handler | undefined {
  if (element.size > 2 * STARS || !element.attributed || element.tag === 'img' || !included[element.index])
    return undefined;
  const isLabelled =
    element.role === 'img' && /star|rat(?:ed|ing)|out of|[星分]/i.test(attribute(element, 'aria-label') ?? '');
  const isNamed = NAME.test(element.className);
  if ((!isNamed && !isLabelled) || /[^\s★☆\ue000-\uf8ff]/.test(textIn(page, element))) return undefined;
  if (find(page, element, ({ tag }) => tag === 'input' || tag === 'button' || tag === 'a')) return undefined;
  const value = statedValue(page, element) ?? (isNamed ? drawnValue(page, element) : undefined);
  return value && isSeen(page, element) ? (_, flow) => writeApart(value, flow) : undefined;
}

function statedValue(page: Page, element: PageElement): string | undefined {
  const labels = [attribute(element, 'aria-label'), attribute(element, 'title'), rawText(page, element)];
  return labels.map((label) => STATED.exec(squash(label ?? '').slice(0, LONGEST_LABEL))?.[0]).find(Boolean);
}

function drawnValue(page: Page, element: PageElement): string | undefined {
  const [now, most] = ['aria-valuenow', 'aria-valuemax'].map((name) => Number(attribute(element, name) || Number.NaN));
  if (Number.isFinite(now) && most) return `${now}/${most}★`;
  const given = ['data-rating', 'data-score', 'data-rate'].map((name) => attribute(element, name)).find(Boolean);
  if (given && /^\d+(?:\.\d+)?$/.test(given)) return `${given}★`;
  const spelled = NUMBER_WORDS.findIndex((word) => element.className.toLowerCase().split(' ').includes(word));
  if (spelled >= 0) return `${spelled}★`;
  const stars = childElements(element);
  const count = stars.length === STARS || stars.length === 2 * STARS ? countFilled(page, stars) : undefined;
  if (count !== undefined) return `${count}/${stars.length}★`;
  // The filled stars lie over the empty ones, cut to their share.
  const share = stars
    .map((part) => /(?:^|[;\s])width:\s*([\d.]+)%/.exec(attribute(part, 'style') ?? '')?.[1])
    .find(Boolean);
  if (share && stars.length <= 2) return `${Math.round(Number(share) / 2) / 10}/${STARS}★`;
  const [, whole, tenths = 0] =
    (element.parent?.children.length ?? 0) < STARS ? (IN_CLASS.exec(element.className) ?? []) : [];
  return whole && `${Number(`${whole}.${tenths}`)}★`;
}

/** Filled stars come first. Where all look alike, only their name says which they are. */
function countFilled(page: Page, stars: PageElement[]): number | undefined {
  const looks = stars.map((star) => {
    const icon = find(page, star, ({ tag }) => tag === 'use' || tag === 'img' || tag === 'svg' || tag === 'i') ?? star;
    const names = [star.className, icon.className, attribute(icon, 'href'), attribute(icon, 'src'), textIn(page, star)];
    return `${names.join(' ').replace(/\d+/g, '')} ${styleOf(page, icon, 'color')} ${styleOf(page, icon, 'fill')}`;
  });
  const [first = ''] = looks;
  if (looks.every((look) => look === first)) return EMPTY.test(first) ? 0 : FULL.test(first) ? stars.length : undefined;
  const halves = looks.filter((look) => look.includes('half')).length;
  if (first.includes('half') || EMPTY.test(first)) return halves / 2;
  // The last filled star may have a further name, as the one that was chosen.
  const isFilled = (look: string) =>
    look === first ||
    (FULL.test(first) && !EMPTY.test(look) && first.split(' ').every((name) => look.split(' ').includes(name)));
  const end = looks.findIndex((look) => look.includes('half') || !isFilled(look));
  return (end < 0 ? stars.length : end) + halves / 2;
}
