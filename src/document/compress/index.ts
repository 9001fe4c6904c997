// Rewrites the tree just before it is written, where code is still known to be code and is left alone.
import type { Definition, Heading, Image, Root, RootContent } from 'mdast';
import { cleanTree } from '../clean.ts';
import type { OutputSettings } from '../options.ts';
import type { Block, FeedDocument, Grid, Inline } from '../tree.ts';
import { closeLevelGaps } from './headings.ts';
import { hasContent, InlineCompressor, withoutOverallBold } from './inlines.ts';
import { CONTAINERS, DEEPEST_BLOCK, flatten, GRID_DEPTH, walk } from './nesting.ts';
import { withoutIdleRules } from './rules.ts';

function definitionsOf(tree: Root): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  walk(tree.children, (node) => {
    if (node.type === 'definition' && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
    return CONTAINERS.has(node.type);
  });
  return definitions;
}

/** Most cells and items are a few plain words, and nothing here can improve them. */
function isPlainWords(nodes: RootContent[]): boolean {
  const only = nodes.length === 1 ? nodes[0] : undefined;
  return (
    only?.type === 'paragraph' &&
    only.children.length === 1 &&
    only.children[0]?.type === 'text' &&
    hasContent(only.children)
  );
}

const inlinesOf = (block: Block | undefined): Inline[] =>
  block?.type === 'paragraph' || block?.type === 'heading' ? block.children : [];

const unbolded = (block: Block): Block =>
  block.type === 'paragraph' ? { ...block, children: withoutOverallBold(block.children) } : block;

class Compressor {
  /** The headings of the new tree that make its outline. */
  readonly headings: Heading[] = [];

  constructor(private readonly inlines: InlineCompressor) {}

  blocks(nodes: RootContent[], depth: number): Block[] {
    if (isPlainWords(nodes)) return nodes.slice() as Block[];
    const source = depth > DEEPEST_BLOCK ? flatten(nodes) : (nodes as Block[]);
    const kept: Block[] = [];
    source.forEach((node, index, siblings) => {
      const block = this.block(node, siblings[index - 1], siblings[index + 1], depth);
      if (block) kept.push(block);
    });
    return kept.some((block) => block.type === 'thematicBreak') ? withoutIdleRules(kept) : kept;
  }

  private block(node: Block, previous: Block | undefined, next: Block | undefined, depth: number): Block | undefined {
    switch (node.type) {
      case 'paragraph':
      case 'heading': {
        const children = this.inlines.compress(node.children, inlinesOf(previous), inlinesOf(next));
        if (!hasContent(children)) return undefined;
        const block = { ...node, children: node.type === 'heading' ? withoutOverallBold(children) : children };
        if (block.type === 'heading') this.headings.push(block);
        return block;
      }
      case 'blockquote':
      case 'footnoteDefinition': {
        const children = this.blocks(node.children, depth + 1);
        return children.length > 0 || node.type === 'footnoteDefinition' ? { ...node, children } : undefined;
      }
      case 'list': {
        const items = node.children.map((item) => ({ ...item, children: this.blocks(item.children, depth + 1) }));
        const filled = items.filter((item) => item.children.length > 0);
        // An empty step keeps its place, or the later ones would get other numbers.
        return filled.length > 0 ? { ...node, children: node.ordered ? items : filled } : undefined;
      }
      case 'grid':
        return this.grid(node, depth + GRID_DEPTH);
      case 'table': {
        const children = node.children.map((row) => ({
          ...row,
          children: row.children.map((cell) => ({ ...cell, children: this.inlines.compress(cell.children) })),
        }));
        return { ...node, children };
      }
      case 'definition':
        return undefined;
      default:
        return 'value' in node && !node.value.trim() ? undefined : node;
    }
  }

  private grid(node: Grid, depth: number): Grid | undefined {
    const caption = this.inlines.compress(node.caption ?? []);
    const outline = this.headings.length;
    const children = node.children.map((row, y) => ({
      ...row,
      children: row.children.map((cell) => {
        if (isPlainWords(cell.children)) return cell;
        const blocks = this.blocks(cell.children, depth);
        return { ...cell, children: cell.header || y < node.headerRows ? blocks.map(unbolded) : blocks };
      }),
    }));
    this.headings.length = outline;
    const isEmpty = !hasContent(caption) && children.every((row) => row.children.every((cell) => !cell.children[0]));
    return isEmpty ? undefined : { ...node, ...(node.caption && { caption }), children };
  }
}

/**
 * A new tree without what would only cost tokens. The input is left unchanged, and node `data` is carried over.
 * No words are lost but those of images, which `onOmit` is told of.
 */
export function compress(document: FeedDocument, settings: OutputSettings, onOmit?: (image: Image) => void): Root {
  const { metadata } = document;
  const tree = cleanTree(document.tree);
  let definitions: Map<string, Definition> | undefined;
  const definitionOf = (identifier: string) => {
    definitions ??= definitionsOf(tree);
    return definitions.get(identifier);
  };
  const compressor = new Compressor(new InlineCompressor(settings, metadata, definitionOf, onOmit));
  const children = compressor.blocks(tree.children, 0);
  closeLevelGaps(compressor.headings, metadata.title !== '');
  return { ...tree, children };
}
