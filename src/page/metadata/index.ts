import { cleanMetadata } from '../../document/clean.ts';
import type { Metadata } from '../../document/tree.ts';
import { type Head, isWording } from '../snapshot/head.ts';
import { squash } from '../snapshot/query.ts';
import { isItem, itemsMentioning } from './linked-data.ts';

const AUTHOR_NAMES = ['author', 'citation_author', 'dc.creator', 'article:author'];
/** A collaboration has thousands, and every chunk repeats the metadata. */
const MOST_AUTHORS = 12;
const DATE_NAMES = [
  'article:published_time',
  'datepublished',
  'citation_publication_date',
  'citation_date',
  'dc.date',
  'date',
  'pubdate',
  'publishdate',
];

export function readMetadata(head: Head, title: string, url: string): Metadata {
  const declared = (names: string[]) => names.map((name) => squash(head.meta.get(name) ?? '')).find(isWording);
  let author = listOf(head.coauthors) || declared(AUTHOR_NAMES);
  let date = declared(DATE_NAMES);
  for (const item of author && date ? [] : itemsMentioning(head.linkedData, /"(?:datePublished|author)"/)) {
    author ??= namesOf(item.author);
    date ??= typeof item.datePublished === 'string' ? item.datePublished : undefined;
  }
  return cleanMetadata({
    title,
    url,
    ...(author && { author }),
    ...(date && { date }),
    ...(head.language && { language: head.language }),
  });
}

/** Names often come as "Surname, Given name", so a comma would not keep them apart. */
const listOf = (names: string[]): string =>
  (names.length > MOST_AUTHORS ? [...names.slice(0, MOST_AUTHORS), 'et al.'] : names).join('; ');

export function baseUrlOf({ baseHref }: Head, url: string): string {
  return baseHref !== undefined && URL.canParse(baseHref, url || undefined)
    ? new URL(baseHref, url || undefined).href
    : url;
}

function namesOf(author: unknown): string | undefined {
  const names = [author].flat().map((one) => (isItem(one) ? one.name : one));
  return squash(names.filter((name) => typeof name === 'string').join(', ')) || undefined;
}
