// What no output may carry, whichever reader it came from: secrets in addresses, and invisible characters.
import type { Nodes } from 'mdast';
import { walk } from './compress/nesting.ts';
import { hasInvisible, withoutInvisible, withoutInvisibleRuns } from './invisible.ts';
import type { Metadata } from './tree.ts';
import { cleanUrl } from './url.ts';

export function cleanMetadata(metadata: Metadata): Metadata {
  const entries = Object.entries(metadata).map(([key, value]) => [key, value && withoutInvisible(value)]);
  return { ...Object.fromEntries(entries), url: cleanUrl(metadata.url) };
}

const WORDED = ['value', 'alt', 'title', 'lang', 'meta', 'identifier', 'label'] as const;
const URL_ATTRIBUTE = /(\s(?:href|src)\s*=\s*["']?)([^\s"'>]+)/gi;

type Worded = Pick<Nodes, 'type'> & { [Key in (typeof WORDED)[number]]?: string | null | undefined };

function needsCleaning({ type, value, alt, title, lang, meta, identifier }: Worded): boolean {
  if (type === 'text') return hasInvisible(value ?? '');
  return type === 'html' || [value, alt, title, lang, meta, identifier].some((words) => words && hasInvisible(words));
}

function cleanFields(node: Worded): void {
  const clean = node.type === 'code' || node.type === 'inlineCode' ? withoutInvisibleRuns : withoutInvisible;
  for (const key of WORDED) {
    const words = node[key];
    if (words) node[key] = clean(words);
  }
  if (node.type === 'html')
    node.value = node.value?.replace(URL_ATTRIBUTE, (_, name: string, url: string) => name + cleanUrl(url));
}

/** Leaves the input unchanged. Few trees need cleaning, and only those are copied. Links are cleaned as they are compressed. */
export function cleanTree<Tree extends Nodes>(tree: Tree): Tree {
  let isClean = true;
  const check = (node: Nodes): boolean => {
    isClean &&= !needsCleaning(node);
    if (node.type === 'grid' && node.caption) walk(node.caption, check);
    return isClean;
  };
  walk([tree], check);
  if (isClean) return tree;

  const copy = { ...tree };
  const copies = <Node extends Nodes>(nodes: Node[]): Node[] => nodes.map((node) => ({ ...node }));
  const clean = (node: Nodes): boolean => {
    cleanFields(node);
    if ('children' in node) node.children = copies<Nodes>(node.children) as typeof node.children;
    if (node.type === 'grid' && node.caption) {
      node.caption = copies(node.caption);
      walk(node.caption, clean);
    }
    return true;
  };
  walk([copy], clean);
  return copy;
}

/** For text that was left out, which a list or a JSON file hands on all the same. */
export function cleanRemoved(text: string): string {
  const visible = withoutInvisible(text);
  return visible.includes('://') ? visible.replace(/(?:https?|ftp|file):\/\/[^\s"'<>]+/gi, cleanUrl) : visible;
}
