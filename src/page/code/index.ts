// Reads a listing's exact text.
import type { Code } from 'mdast';
import { isText, type Page } from '../snapshot/nodes.ts';
import type { Listing } from './find.ts';
import { findGutter } from './gutter.ts';
import { declaredLanguage } from './language.ts';
import { type Line, layOut, type TextOf } from './lines.ts';

/** `selected` narrows the listing to a selection; the gutter is still judged on the whole. */
export function readListing(page: Page, listing: Listing, selected?: TextOf): Code {
  const { body, furniture } = listing;
  const shown: TextOf = (node) => (node.hidden || furniture.has(node) ? undefined : isText(node) ? node.text : '');
  let lines = layOut(page, body, shown);
  const gutter = findGutter(page, body, lines, shown);

  if (gutter || selected) {
    const separated = new Set(gutter?.separator ? Array.from(gutter.nodes, ({ end }) => end) : []);
    lines = layOut(page, body, (node) => {
      if (shown(node) === undefined || gutter?.nodes.has(node)) return undefined;
      const text = (selected ?? shown)(node);
      return gutter && separated.has(node.index) && text?.startsWith(gutter.separator)
        ? text.slice(gutter.separator.length)
        : text;
    });
  }

  // A highlighter marks the lines of a diff that has its signs already.
  const needsSigns = lines.some(
    ({ marker, text }) => marker && text.trim() && !(marker === '+' ? /^\s*[+>!]/ : /^\s*[<!−-]/).test(text),
  );
  const lang = needsSigns ? 'diff' : declaredLanguage(page, body, listing.languageLabel);
  return { type: 'code', lang: lang ?? null, value: join(lines, needsSigns) };
}

function join(lines: Line[], isDiff: boolean): string {
  const texts = lines.map(({ text, marker }) => {
    // Renderers hold a blank line open with an invisible character, and indent with no-break spaces.
    const plain = text === '\u00a0' || text === '\u200b' ? '' : text.replaceAll('\u00a0', ' ').replace(/\r$/, '');
    return isDiff ? (marker || (plain && ' ')) + plain : plain;
  });
  const isWritten = (text: string) => text.trim() !== '';
  return texts.slice(Math.max(texts.findIndex(isWritten), 0), texts.findLastIndex(isWritten) + 1).join('\n');
}
