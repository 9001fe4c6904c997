import type { Blockquote, ListItem, Root } from 'mdast';
import { walk } from '../../document/compress/nesting.ts';
import { plainText } from '../../document/text.ts';
import type { CalloutKind } from '../../document/tree.ts';
import { type Removal, removal, type TextDocument } from '../removal.ts';
import { readFrontMatter } from './front-matter.ts';
import { labelKey, tokenize } from './tokens.ts';
import { treeOf } from './tree.ts';

const CALLOUT = /^\[!(note|tip|important|warning|caution)\]\s*/i;
const TASK = /^\[([ x])\] +/i;
const DEFINITION = /^[\s>]*\[([^\]]+)\]:/;

/** Text with `#` headings of more than one level, or with one beside a fence or a link, was written as Markdown. */
export function looksLikeMarkdown(text: string): boolean {
  if (!/(?:^|\n\n)#{1,3} [^\s#]/.test(text)) return false;
  return /\n\n#{2,3} [^\s#]|\n```|\]\(https?:|^# [^\n]{1,100}\n\n\p{L}/u.test(text);
}

export function readMarkdown(text: string, givenUrl: string): TextDocument {
  const removed: Removal[] = [];
  const { body, metadata } = readFrontMatter(text, removed);
  const url = givenUrl || (metadata.url ?? '');
  const lines = body.split('\n');
  const { tokens, definitions, inlinesOf } = tokenize(body);
  const tree = treeOf(tokens, inlinesOf, lines);

  const used = new Set<string>();
  walk(tree.children, (node) => {
    if (node.type === 'blockquote') {
      const callout = takeMark(node, CALLOUT) as CalloutKind | undefined;
      if (callout) node.data = { callout };
    } else if (node.type === 'listItem') {
      const box = takeMark(node, TASK);
      if (box) node.checked = box === 'x';
    } else if ('url' in node) {
      used.add(node.url);
      if (!URL.canParse(node.url) && URL.canParse(node.url, url)) node.url = new URL(node.url, url).href;
    }
    return true;
  });
  for (const [at, line] of lines.entries()) {
    const definition = definitions[labelKey(DEFINITION.exec(line)?.[1] ?? '')];
    if (definition && !used.has(definition.href)) removed.push(removal('definition', at + 1, line));
  }
  return { tree, metadata: { ...metadata, title: takeTitle(tree, metadata.title), url }, removed };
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

/** Takes a mark off the start of a block's text, and gives its group in lower case. */
function takeMark({ children: [paragraph] }: Blockquote | ListItem, mark: RegExp): string | undefined {
  const first = paragraph?.type === 'paragraph' ? paragraph.children[0] : undefined;
  const match = first?.type === 'text' && mark.exec(first.value);
  if (!match) return undefined;
  first.value = first.value.slice(match[0].length);
  return match[1]?.toLowerCase();
}
