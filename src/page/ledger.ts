// One list of all that any stage left out, and one of what was doubted.
import type { Analysis } from './analysis.ts';
import { holderOf, type PageBlock } from './blocks.ts';
import type { Content } from './captured.ts';
import type { Choice } from './choose.ts';
import { groupBy } from './group-by.ts';
import { alikeId, elementAt, exactId, groupId, likenessOf, spanId, textOfBlocks, textOfNodes } from './ids.ts';
import { Place } from './places.ts';
import { REASONS } from './score/verdict.ts';
import { isField } from './snapshot/fields.ts';
import { contains, type PageElement, type PageNode } from './snapshot/nodes.ts';
import { pathWriter } from './snapshot/path.ts';
import { closest, hasWords } from './snapshot/query.ts';

const DESCRIPTIONS = {
  ...REASONS,
  copy: 'Copy for another layout',
  preview: 'Cut-off preview',
  image: 'Images',
  embed: 'Embedded object',
  draft: 'Your draft',
} as const;

type Reason = keyof typeof DESCRIPTIONS;

/** What was removed, or doubted, for one reason. */
export interface Region {
  /** Stable for one analysis: what `elementsOf`, `textOf` and the `keep` and `drop` options take. */
  id: number;
  /** A CSS path to the element that holds the region. */
  path: string;
  tag: string;
  reason: Reason;
  /** The reason in words, such as "Related articles, 14 links". */
  description: string;
  score: number;
  excerpt: string;
  /** All of its words, a line for each block. */
  text: string;
  /** Characters of text. */
  size: number;
  links: number;
}

/** Something inside kept content that was not written. */
export interface Omission {
  node: PageNode;
  reason: Reason;
}

/** The id of a region that has nothing in the page to point to. */
export const NO_ID = -1;
const EXCERPT_LENGTH = 120;

export function listRegions(
  analysis: Analysis,
  { places, drops }: Choice,
  omitted: Omission[],
  gone: Content['removed'],
) {
  const { page, blocks, verdicts, selection } = analysis;
  const pathOf = pathWriter();
  const removed: Region[] = [];
  const doubtful: Region[] = [];

  function regionOf(id: number, holder: PageElement, reason: Reason, text: string): Region {
    const excerpt = text.slice(0, EXCERPT_LENGTH).replaceAll('\n', ' ').trim().toWellFormed();
    const description = DESCRIPTIONS[reason];
    return {
      id,
      path: pathOf(holder),
      tag: holder.tag,
      reason,
      description,
      score: 0,
      excerpt,
      text,
      size: 0,
      links: 0,
    };
  }

  function addBlocks(list: Region[], id: number | undefined, members: PageBlock[], stated?: Reason): void {
    const [first, last] = [members[0], members.at(-1)];
    if (!first || !last) return;
    const holdsAll = (outer: PageElement) => contains(outer, last.element) && contains(outer, first.element);
    const holder = members.length === 1 ? holderOf(page, first) : (closest(first.element, holdsAll) ?? page.root);
    const reason = stated ?? verdicts[first.index]?.reason ?? 'outside';
    const region = regionOf(id ?? spanId(analysis, first, last), holder, reason, textOfBlocks(page, members));
    let [total, images] = [0, 0];
    for (const block of members) {
      region.size += block.size;
      region.links += block.links;
      images += block.images;
      total += verdicts[block.index]?.score ?? 0;
    }
    region.score = Math.round((1000 * total) / members.length) / 1000;
    region.description += countOf(region.links, region.size === 0 ? images : 0);
    list.push(region);
  }

  function addNodes(id: number, nodes: PageNode[], reason: Reason): void {
    // A field goes by its name, but an editor has only the user's words.
    const text = reason === 'draft' && !nodes.some(isField) ? '' : textOfNodes(page, nodes);
    const region = regionOf(id, elementAt(nodes[0] as PageNode), reason, text);
    for (const { size } of nodes) region.size += size;
    if (reason === 'image' && nodes.length > 1) region.description += countOf(0, nodes.length);
    if (reason !== 'controls' || hasWords(region.text)) removed.push(region);
  }

  analysis.groups.forEach((group, at) => {
    const id = groupId(analysis, at);
    const placed = (...wanted: number[]) => group.filter(({ index }) => wanted.includes(places[index] as number));
    addBlocks(
      removed,
      id,
      selection ? placed(Place.out).filter(({ element }) => selection.unseen.has(element)) : placed(Place.out),
    );
    addBlocks(doubtful, id, placed(Place.doubtful, Place.reference));
  });

  const listed = new Set<PageBlock>();
  for (const { blocks: members, node, isPart } of drops) {
    const fresh = members.filter((block) => !listed.has(block));
    for (const block of fresh) listed.add(block);
    if (!node || !isPart) addBlocks(removed, undefined, fresh, 'rule');
    else if (!node.hidden && places[node.block] !== Place.ruledOut) addNodes(exactId(analysis, node), [node], 'rule');
  }
  for (const [place, reason] of [
    [Place.outsideRoot, 'outside'],
    [Place.copy, 'copy'],
    [Place.preview, 'preview'],
  ] as const) {
    for (const run of places.includes(place) ? runsOf(blocks, places, place) : [])
      addBlocks(removed, undefined, run, reason);
  }

  // Buttons are listed once for each wording, and images once for all.
  const alike = new Map<string, { nodes: Set<PageNode>; reason: Reason }>();
  for (const { node, reason } of omitted) {
    const key = reason === 'embed' || reason === 'draft' ? String(node.index) : `${reason} ${likenessOf(page, node)}`;
    alike.set(key, { nodes: (alike.get(key)?.nodes ?? new Set<PageNode>()).add(node), reason });
  }
  for (const { nodes, reason } of alike.values()) {
    const [first] = nodes;
    if (first)
      addNodes((reason === 'embed' || reason === 'draft' ? exactId : alikeId)(analysis, first), [...nodes], reason);
  }
  // What capture left out of items that are no longer in the page: it can be read here, but not restored.
  for (const [reason, parts] of groupBy(gone, (part) => part.reason)) {
    const text = [...new Set(parts.map((part) => part.text))].filter(Boolean).join('\n');
    if (text) removed.push({ ...regionOf(NO_ID, page.root, reason, text), size: text.length });
  }
  return { removed, doubtful };
}

function runsOf(blocks: PageBlock[], places: Uint8Array, place: number): PageBlock[][] {
  const runs: PageBlock[][] = [];
  let run: PageBlock[] | undefined;
  for (const block of blocks) {
    if (block.kind === 'hidden') continue;
    if (places[block.index] !== place) run = undefined;
    else if (run) run.push(block);
    else {
      run = [block];
      runs.push(run);
    }
  }
  return runs;
}

const countOf = (links: number, images: number): string =>
  links > 1 ? `, ${links} links` : images > 0 ? `, ${images} ${images > 1 ? 'images' : 'image'}` : '';
