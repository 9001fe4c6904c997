// Small pieces of Markdown syntax that blocks and inlines share.
import type { Association, Resource } from 'mdast';
import { oneLine } from './inline/slots.ts';

/** A run of the character longer than any in the value. */
export function fenceFor(value: string, character: string, shortest: number): string {
  let length = shortest;
  for (let start = value.indexOf(character); start >= 0; ) {
    let end = start + 1;
    while (value[end] === character) end++;
    length = Math.max(length, end - start + 1);
    start = value.indexOf(character, end);
  }
  return character.repeat(length);
}

/** A code span or inline formula. Parsers take one space off each end if both have one. */
export function enclose(value: string, character: string): string {
  const fence = fenceFor(value, character, 1);
  const padded = value.startsWith(character) || value.endsWith(character) || (value[0] === ' ' && value.endsWith(' '));
  return padded ? `${fence} ${value} ${fence}` : fence + value + fence;
}

/** For a place where only backslashes and entities are special: a destination, a title or a fence's info. */
export const escapeString = (value: string): string => oneLine(value).replace(/\\|&(?=#?\w+;)/g, '\\$&');

/** A destination and its optional title. */
export function writeTarget({ url, title }: Resource): string {
  const address = escapeString(url).replace(/[ \t<>]/g, encodeURIComponent);
  const balanced = !/[()]/.test(address.replace(/\([^()]*\)/g, ''));
  const destination = balanced ? address : address.replace(/[()]/g, '\\$&');
  return title ? `${destination || '<>'} "${escapeString(title).replaceAll('"', '\\"')}"` : destination;
}

export const writeLabel = ({ identifier }: Association): string => oneLine(identifier).replace(/[[\]\\|]/g, '-');

export const writeFootnoteLabel = (node: Association): string => `[^${writeLabel(node).replace(/\s/g, '-')}]`;

const TAG_IN_TEX = /<(?=[!?]|\/?[a-z][^<>]*>|[a-z][\w-]*\s+[a-z_:])|^ *<(?=[a-z/])/gim;

/** A parser that knows no math reads TeX as Markdown. Spaces and empty groups change no formula, but undo links and tags. */
export const inertTex = (tex: string): string =>
  tex
    .replace(/\](?=[(:])/g, '] ')
    .replace(TAG_IN_TEX, '$& ')
    .replace(/https?:(?=\/\/)|www(?=\.)/gi, '$&{}');
