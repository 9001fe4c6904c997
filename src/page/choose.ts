// Applies the mode and the user's overrides to the verdicts.
import type { Analysis } from './analysis.ts';
import type { PageBlock } from './blocks.ts';
import { markCopies } from './copies.ts';
import { keepFilledFields } from './filled-fields.ts';
import { blocksIn, blocksOf, nodesOf } from './ids.ts';
import { isWritten, Place } from './places.ts';
import { select } from './snapshot/dom.ts';
import { contains, type Page, type PageElement, type PageNode } from './snapshot/nodes.ts';
import { type Warning, warning } from './warnings.ts';

/** A CSS selector, an element, or an id from a result. */
export type Target = string | Element | number;

export interface Overrides {
  /** `page` writes everything visible, with no noise removal. */
  scope?: 'main' | 'page' | undefined;
  /** Writes everything visible inside it, and nothing else. */
  root?: string | Element | undefined;
  keep?: Target[] | undefined;
  drop?: Target[] | undefined;
}

/** What a target covers. */
export interface Extent {
  /** Those that lie wholly inside it. */
  blocks: PageBlock[];
  /** Its node, unless it stands for blocks alone. */
  node?: PageNode;
  /** It is, or reaches into, a part of a block: a link, a cell, a line of code. */
  isPart: boolean;
}

export interface Choice {
  /** Where each block goes, by its index. */
  places: Uint8Array;
  /** Parts to write, though their blocks may not be. */
  keptParts: PageNode[];
  drops: Extent[];
  /** Buttons, icons and the like that are to be written after all. */
  restored: Set<PageNode>;
}

const isShown = ({ kind }: PageBlock) => kind !== 'hidden';

export function choose(analysis: Analysis, overrides: Overrides, keepsDoubtful: boolean, warnings: Warning[]): Choice {
  const { page, blocks, verdicts } = analysis;
  const { root, keep = [], drop = [] } = overrides;
  const places = new Uint8Array(blocks.length);
  const put = (targets: PageBlock[], place: number) => {
    for (const { index } of targets) places[index] = place;
  };
  const extentsOf = (targets: Target[]) => targets.flatMap((target) => resolve(analysis, target, warnings));
  const roots = root === undefined ? [] : extentsOf([root]);
  if (typeof root === 'string' && roots.length === 0) warnings.push(warning('missing-root', root));

  for (const { index, kind } of blocks) {
    const decision = verdicts[index]?.decision;
    if (kind === 'hidden') continue;
    if (roots.length > 0) places[index] = Place.outsideRoot;
    else if (decision === 'keep' || overrides.scope === 'page') places[index] = Place.main;
    else if (decision === 'doubt' && keepsDoubtful) places[index] = Place.doubtful;
  }
  for (const extent of roots) put(extent.blocks.filter(isShown), Place.main);
  const fields = analysis.selection || roots.length > 0 ? [] : keepFilledFields(analysis, places);
  if (!analysis.selection) markCopies(page, blocks, places);

  const keeps = extentsOf(keep);
  const restored = new Set<PageNode>();
  for (const { blocks: found, node } of keeps) {
    const wanted = node?.hidden || !(node ?? found.some(isShown)) ? found : found.filter(isShown);
    if (node) restored.add(node);
    for (const block of wanted) if (!isWritten(places[block.index])) restoreParts(page, block, restored);
    put(wanted, Place.main);
  }
  keepCompanions(analysis, places);
  const drops = extentsOf(drop).map((extent) => ({ ...extent, blocks: extent.blocks.filter(isShown) }));
  for (const extent of drops) put(extent.blocks, Place.ruledOut);
  setAsideOutliers(blocks, places);

  const parts = [...roots.filter(({ node }) => !node?.hidden), ...keeps].flatMap(
    ({ node, isPart }) => (isPart && node) || [],
  );
  const keptParts = [...parts, ...fields].filter(
    (node) => !blocksIn(analysis, node).some(({ index }) => places[index] === Place.ruledOut),
  );
  return { places, keptParts, drops, restored };
}

function resolve(analysis: Analysis, target: Target, warnings: Warning[]): Extent[] {
  const { page } = analysis;
  const nodes = typeof target === 'number' ? nodesOf(analysis, target) : matching(page, target, warnings);
  if (!nodes) return [{ blocks: blocksOf(analysis, target as number), isPart: false }];
  return nodes.map((node) => {
    const touched = blocksIn(analysis, node);
    const edges = [touched[0], touched.findLast(isShown)];
    const blocks = touched.filter((block) => !edges.includes(block) || !reachesOutside(page, block, node));
    return { blocks, node, isPart: blocks.length < touched.length || !touched.some(isShown) };
  });
}

function matching(page: Page, target: string | Element, warnings: Warning[]): PageElement[] {
  if (target === page.document.documentElement) return [page.root];
  if (typeof target !== 'string') return page.elements.filter(({ dom }) => dom === target);
  try {
    return select(page, target);
  } catch {
    warnings.push(warning('broken-rule', target));
    return [];
  }
}

function reachesOutside({ nodes }: Page, block: PageBlock, scope: PageNode): boolean {
  for (let index = block.first.index; index < block.element.end; index++) {
    const node = nodes[index] as PageNode;
    if (node === scope) index = scope.end - 1;
    else if (node.block > block.index && !node.hidden) break;
    else if (node.block === block.index && !contains(scope, node) && (node.text?.trim() || node.tag === 'img'))
      return true;
  }
  return false;
}

/** Whoever asks for a removed block back wants its buttons too, or the pictures that are all it has. */
function restoreParts(
  { nodes }: Page,
  { index, kind, element, first, size }: PageBlock,
  restored: Set<PageNode>,
): void {
  if (kind !== 'text' && kind !== 'hidden') return;
  // A draft has to be asked for by itself.
  const add = (node: PageNode) => node.tag !== 'textarea' && restored.add(node);
  for (let outer = first.parent; outer && !restored.has(outer); outer = outer.parent) add(outer);
  for (let at = first.index; at < element.end; at++) {
    const node = nodes[at] as PageNode;
    if (node.block > index && !node.hidden) break;
    if (node.hidden === first.hidden && (size === 0 || node.size > 0)) add(node);
  }
}

/** A footnote goes with its mark, and a tab's label with its panel. */
function keepCompanions(analysis: Analysis, places: Uint8Array): void {
  const isKept = ({ index }: PageBlock) => isWritten(places[index]);
  const follow = (companion: PageElement, leaders: PageNode[]) => {
    if (!leaders.some((leader) => blocksIn(analysis, leader).some(isKept))) return;
    for (const block of blocksIn(analysis, companion)) {
      if (block.kind !== 'hidden' || companion.hidden) places[block.index] = Place.main;
    }
  };
  for (const { element, references } of analysis.footnotes.definitions.values()) follow(element, references);
  for (const [panel, label] of analysis.page.tabLabels) follow(label, [panel]);
}

/** Doubtful blocks beyond either end of the main text go to the closing section, unless they are its siblings. */
function setAsideOutliers(blocks: PageBlock[], places: Uint8Array): void {
  const [first, last] = [blocks[places.indexOf(Place.main)], blocks[places.lastIndexOf(Place.main)]];
  if (!first || !last) return;
  for (const block of blocks) {
    const edge = block.index < first.index ? first : block.index > last.index ? last : undefined;
    const container = edge?.element.parent;
    const isSibling = container?.parent && contains(container, block.first);
    if (edge && places[block.index] === Place.doubtful && !isSibling) places[block.index] = Place.reference;
  }
}
