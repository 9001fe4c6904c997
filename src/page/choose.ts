// Applies the mode and the user's overrides to the verdicts.
import { type Analysis, blocksIn, blocksOf } from './analysis.ts';
import type { PageBlock } from './blocks.ts';
import { select } from './snapshot/dom.ts';
import { contains, type PageElement, type PageNode } from './snapshot/nodes.ts';
import { textIn } from './snapshot/query.ts';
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

export const Place = { out: 0, main: 1, doubtful: 2, reference: 3, ruledOut: 4, outsideRoot: 5 } as const;

export const isWritten = (place: number | undefined): boolean =>
  place === Place.main || place === Place.doubtful || place === Place.reference;

export interface Choice {
  /** Where each block goes, by its index. */
  places: Uint8Array;
  /** The words of buttons to write after all. */
  restored: Set<string>;
}

export function choose(analysis: Analysis, overrides: Overrides, keepsDoubtful: boolean, warnings: Warning[]): Choice {
  const { blocks, verdicts } = analysis;
  const places = new Uint8Array(blocks.length);
  const roots = overrides.root === undefined ? [] : matching(analysis, overrides.root, warnings);
  if (typeof overrides.root === 'string' && roots.length === 0) warnings.push(warning('missing-root', overrides.root));

  for (const { index, kind } of blocks) {
    const decision = verdicts[index]?.decision;
    if (kind === 'hidden') continue;
    if (roots.length > 0) places[index] = Place.outsideRoot;
    else if (decision === 'keep' || overrides.scope === 'page') places[index] = Place.main;
    else if (decision === 'doubt' && keepsDoubtful) places[index] = Place.doubtful;
  }
  const put = (targets: PageBlock[], place: number) => {
    for (const { index } of targets) places[index] = place;
  };
  const isShown = ({ kind }: PageBlock) => kind !== 'hidden';
  for (const root of roots) put(blocksIn(analysis, root).filter(isShown), Place.main);
  const restored = new Set<string>();
  for (const id of (overrides.keep ?? []).flatMap((target) => idsOf(analysis, target, warnings))) {
    const found = blocksOf(analysis, id);
    put(found.some(isShown) ? found.filter(isShown) : found, Place.main);
    const node = analysis.page.nodes[id];
    if (node) restored.add(textIn(analysis.page, node));
  }
  keepCompanions(analysis, places);
  for (const id of (overrides.drop ?? []).flatMap((target) => idsOf(analysis, target, warnings))) {
    put(blocksOf(analysis, id).filter(isShown), Place.ruledOut);
  }
  setAsideOutliers(blocks, places);
  return { places, restored };
}

function matching({ page }: Analysis, target: string | Element, warnings: Warning[]): PageElement[] {
  if (target === page.document.documentElement) return [page.root];
  if (typeof target !== 'string') return page.elements.filter(({ dom }) => dom === target);
  try {
    return select(page, target);
  } catch {
    warnings.push(warning('broken-rule', target));
    return [];
  }
}

function idsOf(analysis: Analysis, target: Target, warnings: Warning[]): number[] {
  return typeof target === 'number' ? [target] : matching(analysis, target, warnings).map(({ index }) => index);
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
