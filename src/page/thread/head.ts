// Reads a post's author, date, score and accepted mark from what stands beside its body.
import { attribute, styleOf } from '../snapshot/dom.ts';
import { isText, type Page, type PageElement } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';
import { shapeOf } from './boxes.ts';
import type { Leaf, Parted } from './leaves.ts';
import { lineOf, type Marks, mayBeName } from './marks.ts';
import type { Post } from './post.ts';
import { dateIn, TIME } from './words.ts';

export type Head = Pick<Post, 'author' | 'date' | 'score' | 'accepted' | 'to' | 'head' | 'sources'>;

const BYLINE_START =
  /^(?:[\s|·•–—»-]|(?:(?:posted|written|answered|asked|submitted|commented)\b:?|(?:by|from|on)\b:?(?= |$))|(?:作者|楼主|来自|发[表布]于|时间)[:：]?)+/i;
const BYLINE_END = /(?:[\s|·•–—»,:：-]|\s(?:on|at|says|said|wrote|commented)\b|说道|发[表布]于|\(\))+$/i;
const ANSWERING = /^(?:(?:(?:in )?repl(?:y|ied|ying) )?to |回复 ?|[▸►▶→] )@?/i;
const VOTES =
  /^[+−-]?\d[\d,.]*k? ?(?:points?|(?:up)?votes?|likes?|人?赞同?)$|^(?:点?赞|赞同) ?\(?[1-9][\d,.]* ?[k万]?\)?$/i;
const ACCEPTED =
  /^\W*(?:accepted(?: answer| solution)?|(?:marked as )?(?:solution|answer)\b ?✓|solution|best answer|marked as answer|已采纳|最佳答案|最佳回答)$/i;
const ACCEPTED_CLASS = /(?:^|\s)(?:is-|\w+--)?(?:accepted(?:-?answer|-solution)?|best-?answer|solution)(?:\s|$)/i;

/** For each post, the leaf that names its author. */
export function findNames(posts: Parted[], marks: Marks): (Leaf | undefined)[] {
  const besides = posts.map(({ beside }) => beside);
  // Where no class or address marks the names, they are the short words in one place that differ the most.
  const places = new Map<string, Map<Leaf[], Leaf>>();
  for (const beside of besides) {
    const seen = new Map<string, number>();
    for (const leaf of beside) {
      if (leaf.signature || leaf.preview || leaf.control?.tag === 'button' || !mayBeName(nameIn(leaf.text))) continue;
      const shape = shapeOf(lineOf(leaf.node));
      seen.set(shape, (seen.get(shape) ?? 0) + 1);
      const place = shape + seen.get(shape);
      places.set(place, (places.get(place) ?? new Map()).set(beside, leaf));
    }
  }
  const dateLines = new Set(besides.flat().flatMap(({ node }) => (marks.dates.has(node) ? lineOf(node) : [])));
  let best: Map<Leaf[], Leaf> | undefined;
  let most = 0;
  for (const place of places.values()) {
    const leaves = [...place.values()];
    const isSetApart = leaves.some(({ node }) => closest(node.parent, isSetAsName, 1));
    const variety = new Set(leaves.map(({ text }) => nameIn(text))).size;
    // One member may have written them all.
    const isNamed = leaves.some(
      ({ node, control }) =>
        marks.names.has(node) ||
        (control && dateLines.has(lineOf(node)) && !/#|^javascript/.test(attribute(control, 'href') ?? '#')),
    );
    const merit = (isSetApart ? 2 : 1) * (isNamed || posts.length === 1 ? variety : variety - 1);
    if (2 * leaves.length > besides.length && merit > most) [best, most] = [place, merit];
  }
  return besides.map((beside) => {
    const marked = beside.filter(({ node }) => marks.names.has(node));
    const usual = best?.get(beside);
    return usual && marked.includes(usual) && usual.control
      ? usual
      : (marked.find(({ control }) => control) ?? marked[0] ?? usual);
  });
}

const isSetAsName = ({ tag, className }: PageElement): boolean =>
  /^(?:a|b|strong|cite|h\d)$/.test(tag) || /name/i.test(className);

/** "Posted by Ada on 4 March" may be one text. */
const nameIn = (text: string): string =>
  text.replace(dateIn(text), '').replace(BYLINE_START, '').replace(BYLINE_END, '');

export function readHead(page: Page, root: PageElement, beside: Leaf[], name: Leaf | undefined, marks: Marks): Head {
  const dates = beside.filter(({ node }) => marks.dates.has(node));
  // A member's card has a date too, but seldom a time.
  const date = dates.find(({ node, text }) => node.parent?.tag === 'time' || TIME.test(text)) ?? dates[0];
  const dated = dates.filter(({ node }) => date && lineOf(node) === lineOf(date.node));
  const score = beside.find(({ node, text }) => marks.scores.has(node) || VOTES.test(text));
  const to = addresseeIn(beside, name);
  const tick = beside.find(({ text, control }) => !control && ACCEPTED.test(text));
  return {
    author: name ? nameIn(name.text) : '',
    date: date ? dateOf(dated, date) : '',
    score: (score?.text ?? statedScore(root)).replace(/^0$/, ''),
    to: to?.text.replace(ANSWERING, '').replace(/^@/, '') ?? '',
    accepted: tick !== undefined || isAccepted(page, root, beside),
    head: [...new Set([name, to, ...dated, score, tick])].flatMap((leaf) => leaf?.node ?? []),
    sources: { author: name?.node, date: date?.node, score: score?.node, to: to?.node },
  };
}

/** A post's element may keep the score that a widget in it draws. */
function statedScore(root: PageElement): string {
  const stated = attribute(root, 'score') ?? attribute(root, 'data-score') ?? '';
  return /^-?\d+$/.test(stated) ? stated : '';
}

/** The name after "replied to" or "回复" in a head. As a link or a button, those words are an action. */
function addresseeIn(beside: Leaf[], author: Leaf | undefined): Leaf | undefined {
  const previewed = beside.find(({ preview }) => preview);
  if (previewed && previewed !== author && mayBeName(previewed.text)) return previewed;
  return beside.find((leaf, at) => {
    const before = beside[at - 1];
    if (leaf === author || !mayBeName(leaf.text.replace(ANSWERING, ''))) return false;
    if (ANSWERING.test(leaf.text))
      return (
        /^(?:in )?repl|^回复 ?@/i.test(leaf.text) &&
        !/\b(?:this|post|comment|thread|topic)\b/i.test(leaf.text) &&
        !(leaf.control && /^reply to/i.test(leaf.text))
      );
    return (
      before !== undefined &&
      !before.control &&
      leaf.control !== undefined &&
      `${before.text} `.replace(ANSWERING, '') === '' &&
      lineOf(before.node) === lineOf(leaf.node)
    );
  });
}

/** A day and its time are often two texts, and a `<time>` may be in any language. */
function dateOf(dated: Leaf[], { node, text }: Leaf): string {
  const whole = [...new Set(dated.map((leaf) => leaf.text))].join(' ');
  if (!closest(node.parent, ({ tag }) => tag === 'time', 2)) return dateIn(whole) || text;
  // It may be written twice, for wide and narrow screens.
  return /\d{4}/.test(text) && !TIME.test(whole.replace(text, '')) ? text : whole;
}

function isAccepted(page: Page, post: PageElement, beside: Leaf[]): boolean {
  if (ACCEPTED_CLASS.test(post.className) || attribute(post, 'itemprop') === 'acceptedAnswer') return true;
  const end = beside.at(-1)?.node.index ?? 0;
  return page.nodes.slice(post.index, end).some((node) => {
    if (isText(node) || node.size > 0 || node.hidden || node.tag === 'button') return false;
    if (!ACCEPTED.test(attribute(node, 'aria-label') ?? attribute(node, 'title') ?? '')) return false;
    // Every answer may carry the mark, hidden, and the snapshot does not ask about an element without text.
    return !/\b(?:d-none|hidden)\b/.test(node.className) && styleOf(page, node, 'display') !== 'none';
  });
}
