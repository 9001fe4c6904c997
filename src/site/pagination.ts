// The other pages of one thread or article.
import { keyOf } from './address.ts';
import type { Link } from './links.ts';

/** `page` says so outright. `bare` may also lead to another article. */
const WORDS = {
  next: { page: /^(?:next page|下一?[页頁])$/, bare: /^(?:next|older|newer|[›>→»]|后页)$/ },
  prev: { page: /^(?:prev(?:ious)? page|上一?[页頁])$/, bare: /^(?:prev(?:ious)?|[‹<←«]|前页)$/ },
};
const PAGE_PARAMETER = /^(?:page\w*|pg|pn|start|offset|cpage|after|before|cursor)$/i;
const PAGE_IN_PATH = /\/(?:page|p)[-/]?\d+$|(?<=\d)[-_]\d{1,3}(?:-\d)?(?=\.\w+$)|(?<=[^\d/][^/]*(?:\/\d+)?)\/\d{1,3}$/i;

function withoutPageNumber(address: string): { rest: string; shorter: string } {
  const url = new URL(keyOf(address));
  for (const name of [...url.searchParams.keys()]) if (PAGE_PARAMETER.test(name)) url.searchParams.delete(name);
  const rest = url.href;
  url.pathname = url.pathname.replace(PAGE_IN_PATH, '');
  return { rest, shorter: url.href };
}

/** Whether two addresses differ only in the number of a page. */
function arePagesOfOne(first: string, second: string): boolean {
  const [a, b] = [withoutPageNumber(first), withoutPageNumber(second)];
  // In `/topic/12` and `/topic/13` the number is the topic's.
  const namesOne = /\d|[-_]/.test(new URL(a.shorter).pathname) || /\/p(?:age)?[-/]?\d+(?:\?|$)/i.test(a.rest);
  return a.rest === b.rest || a.shorter === b.rest || a.rest === b.shorter || (a.shorter === b.shorter && namesOne);
}

const numberIn = (url: string): number =>
  Number(/[?&](?:page\w*|pg|pn)=(\d+)/i.exec(url)?.[1] ?? /\/p(?:age)?[-/]?(\d+)\/?(?:\?|$)/i.exec(url)?.[1] ?? 1);

export function neighbour(url: string, links: Link[], side: keyof typeof WORDS): Link | undefined {
  const key = keyOf(url);
  const wordsOf = ({ label }: Link) => label.toLowerCase().replace(/(?<=\p{L})[\s›>→»]+$|^[\s‹<←«]+(?=\p{L})/gu, '');
  const others = links.filter((link) => keyOf(link.url) !== key);
  const siblings = others.filter((link) => arePagesOfOne(url, link.url));
  const number = String(numberIn(url) + (side === 'next' ? 1 : -1));
  return (
    siblings.find((link) => link.rel?.split(' ').includes(side)) ??
    others.find((link) => WORDS[side].page.test(wordsOf(link))) ??
    // A double arrow may lead to the last page, so a number comes first.
    siblings.find((link) => link.label === number && String(numberIn(link.url)) === number) ??
    siblings.find((link) => WORDS[side].bare.test(wordsOf(link)))
  );
}
