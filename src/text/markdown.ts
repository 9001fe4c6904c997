import type { Blockquote, Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mathFromMarkdown } from 'mdast-util-math';
import { gfm } from 'micromark-extension-gfm';
import { math } from 'micromark-extension-math';
import { walk } from '../document/compress/nesting.ts';
import { plainText } from '../document/text.ts';
import type { CalloutKind } from '../document/tree.ts';
import { readFrontMatter } from './front-matter.ts';
import { checkNesting } from './limits.ts';
import { type Removal, removal, type TextDocument } from './removal.ts';
import { spaceBetween } from './words.ts';

const CALLOUT = /^\[!(note|tip|important|warning|caution)\](?:\s+|$)/i;
const CONTAINER_MARK = /(?:>|[-*+] |\d{1,9}[.)] )[ \t]{0,4}/gy;

/** Text with `#` headings of more than one level, or with one beside a fence or a link, was written as Markdown. */
export function looksLikeMarkdown(text: string): boolean {
  if (!/(?:^|\n\n)#{1,3} [^\s#]/.test(text)) return false;
  return /\n\n#{2,3} [^\s#]|\n```|\]\(https?:|^# [^\n]{1,100}\n\n\p{L}/u.test(text);
}

export function readMarkdown(text: string, url: string): TextDocument {
  const removed: Removal[] = [];
  const { body, metadata } = readFrontMatter(text, removed);
  const tree = parseMarkdown(body);
  const used = new Set<string>();
  const definitions: Nodes[] = [];
  walk(tree.children, (node) => {
    if (node.type === 'text') node.value = unwrapped(node.value);
    if (node.type === 'blockquote') readCallout(node);
    if (node.type === 'linkReference' || node.type === 'imageReference') used.add(node.identifier);
    if (node.type === 'definition') definitions.push(node);
    if ('url' in node && url && !URL.canParse(node.url) && URL.canParse(node.url, url))
      node.url = new URL(node.url, url).href;
    return true;
  });
  for (const { position, ...node } of definitions) {
    if (!position || ('identifier' in node && used.delete(node.identifier))) continue;
    removed.push(removal('definition', position.start.line, body.slice(position.start.offset, position.end.offset)));
  }
  return {
    tree,
    metadata: { ...metadata, title: takeTitle(tree, metadata.title), url: url || (metadata.url ?? '') },
    removed,
  };
}

export function parseMarkdown(text: string): Root {
  // The parser's time grows with the square of the depth, so the depth is measured first.
  for (const [line] of text.matchAll(/^.{200,}/gm)) {
    const marks = /^[-* ]+$/.test(line) ? null : line.trimStart().match(CONTAINER_MARK);
    if (marks) checkNesting(marks.length + line.search(/\S/) / 4);
  }
  return fromMarkdown(text, { extensions: [gfm(), math()], mdastExtensions: [gfmFromMarkdown(), mathFromMarkdown()] });
}

/** An opening level 1 heading is the title, unless the file uses that level for its sections too. */
function takeTitle(tree: Root, declared = ''): string {
  const [first, ...rest] = tree.children;
  if (first?.type !== 'heading' || first.depth !== 1) return declared;
  const title = plainText(first).trim();
  const isPlain = first.children.every(({ type }) => type === 'text' || type === 'inlineCode');
  const isOnly = !rest.some((block) => block.type === 'heading' && block.depth === 1);
  if (!isPlain || rest.length === 0 || (declared ? title !== declared : !isOnly)) return declared;
  tree.children = rest;
  return title;
}

function unwrapped(text: string): string {
  return text.replace(/\n/g, (_, at: number) =>
    spaceBetween(text.slice(Math.max(0, at - 4), at), text.slice(at + 1, at + 4)),
  );
}

function readCallout(quote: Blockquote): void {
  const [paragraph] = quote.children;
  const first = paragraph?.type === 'paragraph' ? paragraph.children[0] : undefined;
  const match = first?.type === 'text' && CALLOUT.exec(first.value);
  if (!match) return;
  first.value = first.value.slice(match[0].length);
  quote.data = { callout: match[1]?.toLowerCase() as CalloutKind };
}
