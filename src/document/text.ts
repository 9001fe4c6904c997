import type { Nodes } from 'mdast';

const HOLDS_INLINES = new Set<Nodes['type']>([
  'paragraph',
  'heading',
  'tableCell',
  'emphasis',
  'strong',
  'delete',
  'link',
  'linkReference',
]);

/** What a node says, without markup: a line for each block, tabs between cells, alt text for images. */
export function plainText(node: Nodes): string {
  const only = 'children' in node && node.children.length === 1 ? node.children[0] : undefined;
  if (only?.type === 'text') return only.value;
  let text = '';
  const pending: (Nodes | string)[] = [node];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string') text += next;
    else if ('value' in next) text += next.value;
    else if ('alt' in next) text += next.alt ?? '';
    else if (next.type === 'break') text += '\n';
    else if ('children' in next) {
      const isRow = next.type === 'gridRow' || next.type === 'tableRow';
      const separator = HOLDS_INLINES.has(next.type) ? '' : isRow ? '\t' : '\n';
      for (let index = next.children.length - 1; index >= 0; index--) {
        pending.push(next.children[index] ?? '');
        if (index > 0 && separator) pending.push(separator);
      }
      if (next.type === 'grid' && next.caption?.length)
        pending.push('\n', { type: 'paragraph', children: next.caption });
    }
  }
  return text;
}
