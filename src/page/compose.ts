// Builds the document tree from the chosen blocks.
import type { Root } from 'mdast';
import { plainText } from '../document/text.ts';
import type { Block } from '../document/tree.ts';
import type { Analysis } from './analysis.ts';
import type { Choice } from './choose.ts';
import { textOfNodes } from './ids.ts';
import type { Insertions } from './insertions.ts';
import { headingTools } from './label/heading.ts';
import { label } from './label/index.ts';
import { wordFor } from './language.ts';
import type { Omission } from './ledger.ts';
import { Place } from './places.ts';
import { includeWithAncestors, scopeOf } from './scope.ts';
import { headingLevel, type PageElement, type PageNode } from './snapshot/nodes.ts';
import { findAll, squash } from './snapshot/query.ts';
import type { Warning } from './warnings.ts';

export interface Composed {
  tree: Root;
  title: string;
  omitted: Omission[];
}

export function compose(analysis: Analysis, choice: Choice, insertions: Insertions, warnings: Warning[]): Composed {
  const { page, selection, titleBlock, metadata } = analysis;
  const { places, restored } = choice;
  // A table adds to the selection the cells that reach into it, so it gets a copy.
  const scope = selection
    ? { included: selection.included.slice(), clipped: selection.clipped, restored }
    : scopeOf(analysis, choice, [Place.main, Place.doubtful]);
  for (const element of insertions.keys()) includeWithAncestors(element, scope.included);
  // The title is written without the buttons and hidden signs in it, unless the user restored them.
  const tools = titleBlock && !selection ? headingTools(page, titleBlock.element) : [];
  const isExtra = (part: PageElement) => restored.has(part) && (part.hidden || tools.includes(part));
  const extras = titleBlock && headingLevel(titleBlock.element) > 0 ? findAll(page, titleBlock.element, isExtra) : [];
  for (const { index, end } of extras) scope.included.fill(0, index, end);
  const title = [metadata.title, ...extras.map((extra) => textOfNodes(page, [extra]))].join(' ');

  const { blocks, omitted } = label(analysis, { ...scope, insertions, isChosen: true }, warnings);
  if (selection) return { tree: { type: 'root', children: withoutTitle(blocks, title) }, title, omitted };
  for (const node of tools) if (!extras.includes(node)) omitted.push({ node, reason: 'controls' });
  if (places.includes(Place.doubtful)) markDoubtful(analysis, places, blocks);
  if (!places.includes(Place.reference)) return { tree: { type: 'root', children: blocks }, title, omitted };

  const closing = label(analysis, scopeOf(analysis, choice, [Place.reference]), warnings);
  const heading: Block = { type: 'heading', depth: 1, children: [{ type: 'text', value: wordFor(page, 'reference') }] };
  for (const block of [heading, ...closing.blocks]) {
    block.data = { ...block.data, doubtful: true };
    if (block.type === 'heading' && block !== heading) block.depth = 2;
  }
  const isEmpty = closing.blocks.every(({ type }) => type === 'thematicBreak');
  return {
    tree: { type: 'root', children: isEmpty ? blocks : [...blocks, heading, ...closing.blocks] },
    title,
    omitted: [...omitted, ...closing.omitted],
  };
}

/** The header gives the title already. */
function withoutTitle(blocks: Block[], title: string): Block[] {
  const isTitle = (block: Block, at: number) =>
    (block.type === 'heading' || (block.type === 'paragraph' && at === 0)) && squash(plainText(block)) === title;
  const at = blocks.findIndex(isTitle);
  return at < 0 ? blocks : blocks.toSpliced(at, 1);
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
