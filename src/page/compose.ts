// Builds the document tree from the chosen blocks.
import type { Root } from 'mdast';
import type { Block } from '../document/tree.ts';
import type { Analysis } from './analysis.ts';
import { type Choice, Place } from './choose.ts';
import type { Insertions } from './insertions.ts';
import type { Scope } from './label/context.ts';
import { headingTools } from './label/heading.ts';
import { label } from './label/index.ts';
import { isText, type PageElement, type PageNode } from './snapshot/nodes.ts';
import type { Warning } from './warnings.ts';

export interface Composed {
  tree: Root;
  /** Buttons and the like inside kept blocks, which were not written. */
  omitted: PageElement[];
}

export function compose(
  analysis: Analysis,
  { places, restored }: Choice,
  insertions: Insertions,
  warnings: Warning[],
): Composed {
  const { selection } = analysis;
  // A table adds to the selection the cells that reach into it, so it gets a copy.
  const scope = selection
    ? { ...selection, included: selection.included.slice() }
    : scopeOf(analysis, places, [Place.main, Place.doubtful]);
  for (const element of insertions.keys()) {
    for (let outer: PageElement | null = element; outer; outer = outer.parent) scope.included[outer.index] = 1;
  }
  const main = label(analysis, { ...scope, restored, insertions }, warnings);
  let children = main.blocks;
  // The title is written without the buttons in it.
  let omitted = [
    ...main.omitted,
    ...(analysis.titleBlock ? headingTools(analysis.page, analysis.titleBlock.element) : []),
  ];
  if (selection) return { tree: { type: 'root', children }, omitted };
  if (places.includes(Place.doubtful)) markDoubtful(analysis, places, children);

  if (places.includes(Place.reference)) {
    const closing = label(analysis, scopeOf(analysis, places, [Place.reference]), warnings);
    const value = analysis.metadata.language?.startsWith('zh') ? '参考' : 'Reference';
    const heading: Block = { type: 'heading', depth: 1, children: [{ type: 'text', value }] };
    for (const block of [heading, ...closing.blocks]) {
      block.data = { ...block.data, doubtful: true };
      if (block.type === 'heading' && block !== heading) block.depth = 2;
    }
    if (closing.blocks.some(({ type }) => type !== 'thematicBreak'))
      children = [...children, heading, ...closing.blocks];
    omitted = [...omitted, ...closing.omitted];
  }
  return { tree: { type: 'root', children }, omitted };
}

function scopeOf({ page, titleBlock }: Analysis, places: Uint8Array, wanted: number[]): Scope {
  const isWanted = new Uint8Array(places.length);
  for (let index = 0; index < places.length; index++) if (wanted.includes(places[index] as number)) isWanted[index] = 1;
  // The title is written from the metadata. A formula in it cannot be, so that heading stays too.
  const { nodes } = page;
  if (
    titleBlock &&
    !nodes.slice(titleBlock.first.index, titleBlock.element.end).some((node) => !isText(node) && node.construct)
  ) {
    isWanted[titleBlock.index] = 0;
  }
  const included = new Uint8Array(nodes.length);
  for (let index = nodes.length - 1; index > 0; index--) {
    const node = nodes[index] as PageNode;
    if (!included[index] && (node.block < 0 || !isWanted[node.block])) continue;
    included[index] = 1;
    included[(node.parent as PageElement).index] = 1;
  }
  return { included };
}

function markDoubtful({ page }: Analysis, places: Uint8Array, blocks: Block[]): void {
  for (const { data } of blocks) {
    const source = page.nodes[data?.source ?? -1];
    if (!data || !source) continue;
    let isDoubtful = false;
    for (let index = source.index; index < source.end; index++) {
      const { block } = page.nodes[index] as PageNode;
      if (block < 0) continue;
      isDoubtful ||= places[block] === Place.doubtful;
      if (places[block] !== Place.main) continue;
      isDoubtful = false;
      break;
    }
    if (isDoubtful) data.doubtful = true;
  }
}
