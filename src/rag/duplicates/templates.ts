import type { Nodes, Root, RootContent } from 'mdast';
import { plainText } from '../../document/text.ts';
import { hash } from '../hash.ts';
import { outline } from '../outline.ts';

const FEWEST_PAGES = 3;
const SMALLEST_SHARE = 0.5;
/** Between a page's own blocks, a shorter line is a label such as "Example", not a template. */
const SHORTEST_INNER_BLOCK = 40;
/** A longer block may be content that the pages share, so its first copy stays. */
const LONGEST_PLAIN_TEMPLATE = 500;
/** Blocks counted at once, over all sites. Past it the counts start again, so that a crawl's memory stays flat. */
const COUNTED_BLOCKS = 100_000;

const PROTECTED = new Set(['code', 'table', 'grid', 'math', 'heading']);

/** Finds the blocks that repeat over a site's pages. Show it the pages with `learn`, then `strip` each. */
export class TemplateIndex {
  #sites = new Map<string, { pages: number; blocks: Map<string, number>; keptOnce: Set<string> }>();
  #counted = 0;

  /** Call between batches of pages. */
  trim(): void {
    if (this.#counted < COUNTED_BLOCKS) return;
    this.#sites = new Map();
    this.#counted = 0;
  }

  learn(site: string, tree: Root): void {
    const counts = this.#sites.get(site) ?? { pages: 0, blocks: new Map(), keptOnce: new Set() };
    this.#sites.set(site, counts);
    counts.pages++;
    for (const key of new Set(tree.children.map(keyOf))) {
      if (!key) continue;
      if (!counts.blocks.has(key)) this.#counted++;
      counts.blocks.set(key, (counts.blocks.get(key) ?? 0) + 1);
    }
  }

  /** The tree without its template, and the text of each block taken out. */
  strip(site: string, tree: Root): { tree: Root; removed: string[] } {
    const counts = this.#sites.get(site);
    if (!counts) return { tree, removed: [] };
    const needed = Math.max(FEWEST_PAGES, counts.pages * SMALLEST_SHARE);
    const repeated = tree.children.map((block) => (counts.blocks.get(keyOf(block)) ?? 0) >= needed);
    const own = tree.children.map(({ type }, at) => !repeated[at] && type !== 'heading');
    const [first, last] = [own.indexOf(true), own.lastIndexOf(true)];
    if (first < 0) return { tree, removed: [] };

    const template = new Set<RootContent>();
    for (const [at, block] of tree.children.entries()) {
      if (!repeated[at]) continue;
      const text = plainText(block);
      const inner = at > first && at < last;
      if ((inner && text.length < SHORTEST_INNER_BLOCK) || (own[at + 1] && /[:：]$/.test(text))) continue;
      if (text.length > LONGEST_PLAIN_TEMPLATE && !counts.keptOnce.has(keyOf(block))) counts.keptOnce.add(keyOf(block));
      else template.add(block);
    }
    for (const heading of emptiedHeadings(tree, template)) template.add(heading);
    return {
      tree: { ...tree, children: tree.children.filter((block) => !template.has(block)) },
      removed: tree.children.filter((block) => template.has(block)).map((block) => plainText(block)),
    };
  }
}

function emptiedHeadings(tree: Root, template: Set<RootContent>): RootContent[] {
  return outline(tree).flatMap(({ id, heading, blocks }, _, sections) => {
    const emptied = blocks.length > 1 && blocks.slice(1).every((block) => template.has(block));
    return heading && emptied && sections[id + 1]?.parent !== id ? [heading] : [];
  });
}

/** Empty for a block that is never template. */
function keyOf(block: RootContent): string {
  const text = isProtected(block) ? '' : plainText(block);
  return text && hash(text).slice(0, 12);
}

function isProtected(node: Nodes): boolean {
  if (PROTECTED.has(node.type) || (node.type === 'blockquote' && node.data?.callout)) return true;
  return 'children' in node && node.children.some(isProtected);
}
