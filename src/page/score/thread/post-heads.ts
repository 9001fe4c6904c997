// Many forums head a post with one line for its author, its date and its actions. Each part gets its own verdict.
import { cutBlocks, type PageBlock } from '../../blocks.ts';
import { isCard, marksAuthor } from '../../members.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { Page, PageElement, PageNode } from '../../snapshot/nodes.ts';
import { closest, hasWords, textIn } from '../../snapshot/query.ts';
import type { Scored, Verdict } from '../verdict.ts';
import { hasDate } from './posts.ts';

const LONGEST_NAME = 32;
/** Without a number among them, more letters than this beside a name may be a subject or a remark. */
const LONGEST_RANK = 24;
/** So many heads must have a link in the same words before it counts as an action. */
const FEWEST_ACTIONS = 3;

/** A text in a head, with the link around it and the innermost element that marks it as an author's name. */
interface Word {
  node: PageNode;
  text: string;
  link: PageElement | undefined;
  mark: PageElement | undefined;
}

/** `heads` are the kept blocks that say who wrote a post. The name stays, its details are doubted, and closing actions go. */
export function dividePostHeads(page: Page, { blocks, verdicts }: Scored, heads: PageBlock[]): Scored {
  const lines = heads.map((head) => wordsOf(page, head));
  const isAction = actionTest(lines.flat());
  const parts = new Map<PageNode, Verdict>();
  for (const words of lines) {
    const said = words.filter((word) => !isAction(word));
    const [start, end] = spanOf(namesIn(page, said), words);
    const beside = [...words.slice(0, start), ...words.slice(end)].map(({ text }) => text).join('');
    if (start === end || !beside || (beside.length > LONGEST_RANK && !/\d/.test(beside))) continue;
    const kept = verdicts[(words[0] as Word).node.block] as Verdict;
    const detail: Verdict = { ...kept, decision: 'doubt', reason: 'byline' };
    const tail = words.findLastIndex((word, at) => at < end || (hasWords(word.text) && !isAction(word))) + 1;
    const begin = (at: number, verdict: Verdict) => words[at] && parts.set(words[at].node, verdict);
    begin(0, detail);
    begin(start, kept);
    begin(end, detail);
    if (words.slice(tail).some(isAction)) begin(tail, { ...kept, decision: 'drop', reason: 'controls' });
  }
  if (parts.size === 0) return { blocks, verdicts };

  const wholes = page.nodes.map(({ block }) => block);
  const divided = cutBlocks(page, parts);
  const verdictOn = ({ first }: PageBlock) => parts.get(first) ?? (verdicts[wholes[first.index] as number] as Verdict);
  return { blocks: divided, verdicts: divided.map(verdictOn) };
}

function wordsOf({ nodes }: Page, head: PageBlock): Word[] {
  const { index, first, element } = head;
  const words: Word[] = [];
  for (let at = first.index; at < element.end; at++) {
    const node = nodes[at] as PageNode;
    if (node.hidden || node.text === null || node.size === 0) continue;
    if (node.block !== index) break;
    const around = (test: (inline: PageElement) => boolean) => {
      const found = closest(node.parent, (outer) => outer === element || test(outer));
      return found === element ? undefined : found;
    };
    const mark = around(marksAuthor) ?? (words.length === 0 && isCard(head.text) ? around(() => true) : undefined);
    words.push({ node, text: node.text.trim(), link: around(({ tag }) => tag === 'a'), mark });
  }
  return words;
}

function actionTest(all: Word[]): (word: Word) => boolean {
  const addresses = new Map<string, string[]>();
  for (const { text, link } of all) {
    if (!link || marksAuthor(link) || /\d/.test(text)) continue;
    if (!addresses.has(text)) addresses.set(text, []);
    addresses.get(text)?.push(attribute(link, 'href') ?? '');
  }
  // A member who posts often has one address; "parent" and "report" have one for each post, or none.
  const acts = (hrefs: string[]) => new Set(hrefs).size > 1 || /^(?:$|#|javascript:)/.test(hrefs[0] as string);
  const actions = new Set(
    [...addresses].filter(([, hrefs]) => hrefs.length >= FEWEST_ACTIONS && acts(hrefs)).map(([text]) => text),
  );
  return ({ text, link }) => link !== undefined && actions.has(text);
}

/** The elements that hold names, once for each of their words. */
function namesIn(page: Page, words: Word[]): PageElement[] {
  const isName = (element: PageElement | undefined): element is PageElement =>
    element !== undefined && element.size > 1 && element.size <= LONGEST_NAME && !hasDate(textIn(page, element));
  const marked = words.map(({ link, mark }) => (mark && link && link.index > mark.index ? link : mark)).filter(isName);
  // A card's rank and counters are often marked like its name, which alone is a link.
  const linked = marked.filter(({ tag }) => tag === 'a');
  if (linked.length > 0) return linked;
  if (marked.length > 0 || !words.some(({ text }) => hasDate(text))) return marked;
  // Beside a date, an only link needs no mark.
  const links = words.flatMap(({ text, link }) => (/\p{L}/u.test(text) && isName(link) ? [link] : []));
  return new Set(links).size === 1 ? links : [];
}

/** From the first name to the last other one, which is that of the member being answered. */
function spanOf(names: PageElement[], words: Word[]): [start: number, end: number] {
  const [first] = names;
  if (!first) return [0, 0];
  const profile = attribute(first, 'href');
  const last = names.findLast((name) => profile === null || attribute(name, 'href') !== profile) ?? first;
  return [
    words.findIndex(({ node }) => node.index > first.index),
    words.findLastIndex(({ node }) => node.index < last.end) + 1,
  ];
}
