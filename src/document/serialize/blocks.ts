import type { Blockquote, Code, List, ListItem, RootContent } from 'mdast';
import type { OutputSettings } from '../options.ts';
import { lowerTable } from './grid/index.ts';
import { writeInlines } from './inline/index.ts';
import { escapeString, fenceFor, inertTex, writeFootnoteLabel, writeLabel, writeTarget } from './syntax.ts';

interface Context {
  tables: OutputSettings['tables'];
  /** Inside a list item, blank lines are left out where the blocks parse without them. */
  inItem: boolean;
}

const CALLOUT_MARKER = /^\[!(?:note|tip|important|warning|caution)\](?!\()/i;
const LARGEST_ITEM_NUMBER = 999_999_999;

const indent = (lines: string, width: number) => lines.replace(/\n(?=[^\n])/g, `\n${' '.repeat(width)}`);
const unixLines = (value: string) => value.replace(/\r\n?/g, '\n').replaceAll('\0', '\ufffd');

function writeCode({ value, lang, meta }: Code): string {
  // The first word is the language, so a file name needs one before it.
  const info = escapeString(`${lang?.trim().replace(/\s+/g, '-') || (meta ? 'text' : '')} ${meta ?? ''}`).trim();
  const fence = fenceFor(value, info.includes('`') ? '~' : '`', 3);
  return `${fence}${info[0] === '~' ? ' ' : ''}${info}\n${value && `${unixLines(value)}\n`}${fence}`;
}

function writeMath(value: string): string {
  const tex = inertTex(unixLines(value).trim());
  const fence = fenceFor(tex, '$', 2);
  return tex && `${fence}\n${tex}\n${fence}`;
}

function writeQuote({ children, data }: Blockquote, context: Context): string {
  const body = writeBlocks(children, { ...context, inItem: false });
  if (!body) return '';
  const gap = children[0]?.type === 'paragraph' ? '\n' : '\n\n';
  const lines = data?.callout ? `[!${data.callout.toUpperCase()}]${gap}${body}` : body.replace(CALLOUT_MARKER, '\\$&');
  return lines
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');
}

function writeItem(item: ListItem, marker: string, context: Context): string {
  const body = writeBlocks(item.children, { ...context, inItem: true });
  if (!body) return '';
  const box = typeof item.checked === 'boolean' ? `[${item.checked ? 'x' : ' '}]` : '';
  const gap = item.children[0]?.type === 'paragraph' ? ' ' : '\n\n';
  return `${marker} ${indent(box ? box + gap + body : body, marker.length + 1)}`;
}

/** Two lists in a row stay apart only if their markers differ. */
function writeList(list: List, otherMarker: boolean, context: Context): string {
  const start = Math.max(0, Math.min(list.start ?? 1, LARGEST_ITEM_NUMBER - list.children.length));
  const items: string[] = [];
  list.children.forEach((item, index) => {
    const marker = list.ordered ? `${start + index}${otherMarker ? ')' : '.'}` : otherMarker ? '*' : '-';
    const written = writeItem(item, marker, context);
    // An empty step still holds its number.
    if (written || (list.ordered && items.length > 0)) items.push(written || marker);
  });
  return items.join('\n');
}

function writeBlock(node: RootContent, otherMarker: boolean, context: Context): string {
  switch (node.type) {
    case 'paragraph':
      return writeInlines(node.children, 'paragraph');
    case 'heading': {
      const title = writeInlines(node.children, 'heading');
      return title && `${'#'.repeat(node.depth)} ${title}`;
    }
    case 'list':
      return writeList(node, otherMarker, context);
    case 'code':
      return writeCode(node);
    case 'math':
      return writeMath(node.value);
    case 'blockquote':
      return writeQuote(node, context);
    case 'thematicBreak':
      // After a bullet, dashes would join it in one rule.
      return context.inItem ? '___' : '---';
    case 'html':
      return unixLines(node.value).trim();
    case 'yaml':
      return writeCode({ type: 'code', lang: 'yaml', value: node.value });
    case 'definition':
      return `[${writeLabel(node)}]: ${writeTarget(node) || '<>'}`;
    case 'footnoteDefinition':
      return `${writeFootnoteLabel(node)}: ${indent(writeBlocks(node.children, { ...context, inItem: false }), 4)}`.trimEnd();
    case 'listItem':
      return writeItem(node, '-', context);
    case 'gridRow':
    case 'gridCell':
    case 'tableRow':
    case 'grid':
    case 'table':
      return writeBlocks(node.children, context);
    case 'tableCell':
      return writeInlines(node.children, 'paragraph');
    default:
      return writeInlines([node], 'paragraph');
  }
}

function needsBlankLine(previous: RootContent, next: RootContent, written: string, inItem: boolean): boolean {
  if (previous.type === next.type && (next.type === 'footnoteDefinition' || next.type === 'definition')) return false;
  if (!inItem || previous.type === 'html' || next.type === 'html') return true;
  if (previous.type === 'code' || previous.type === 'math' || next.type === 'code' || next.type === 'math')
    return false;
  return !(previous.type === 'paragraph' && next.type === 'list' && /^(?:-|1\.) (?!\d+[.)] )/.test(written));
}

export function writeBlocks(nodes: RootContent[], context: Context): string {
  let markdown = '';
  let previous: RootContent | undefined;
  let usedOtherMarker = false;
  const append = (node: RootContent) => {
    const followsTwin = node.type === 'list' && previous?.type === 'list' && !previous.ordered === !node.ordered;
    const otherMarker = followsTwin && !usedOtherMarker;
    const written = writeBlock(node, otherMarker, context);
    if (!written) return;
    if (previous) markdown += needsBlankLine(previous, node, written, context.inItem) ? '\n\n' : '\n';
    markdown += written;
    previous = node;
    usedOtherMarker = otherMarker;
  };
  for (const node of nodes) {
    if (node.type === 'grid' || node.type === 'table') lowerTable(node, context.tables).forEach(append);
    else append(node);
  }
  return markdown;
}
