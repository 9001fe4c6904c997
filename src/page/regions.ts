// The lists of what was removed and what was doubted.
import { type Analysis, groupId, spanId } from './analysis.ts';
import { holderOf, type PageBlock } from './blocks.ts';
import { Place } from './choose.ts';
import { REASONS, type Reason, type Region } from './score/verdict.ts';
import { contains, type PageElement } from './snapshot/nodes.ts';
import { pathWriter } from './snapshot/path.ts';
import { closest, hasWords, textIn } from './snapshot/query.ts';

const EXCERPT_LENGTH = 120;

export function listRegions(analysis: Analysis, places: Uint8Array, omitted: PageElement[]) {
  const { page, blocks, verdicts, selection } = analysis;
  const pathOf = pathWriter();
  const removed: Region[] = [];
  const doubtful: Region[] = [];

  function add(list: Region[], id: number, members: PageBlock[], stated?: Reason): void {
    const [first] = members;
    if (!first) return;
    const holdsAll = (outer: PageElement) => members.every(({ element }) => contains(outer, element));
    const holder = members.length === 1 ? holderOf(page, first) : (closest(first.element, holdsAll) ?? page.root);
    let [size, links, total, excerpt] = [0, 0, 0, ''];
    for (const block of members) {
      size += block.size;
      links += block.links;
      total += verdicts[block.index]?.score ?? 0;
      if (excerpt.length < EXCERPT_LENGTH && block.text) excerpt += `${block.text.slice(0, EXCERPT_LENGTH)} `;
    }
    const reason = stated ?? verdicts[first.index]?.reason ?? 'outside';
    const images = size === 0 ? members.reduce((count, block) => count + block.images, 0) : 0;
    const score = Math.round((1000 * total) / members.length) / 1000;
    list.push({
      id,
      path: pathOf(holder),
      tag: holder.tag,
      reason,
      description: describe(reason, links, images),
      score,
      excerpt: cut(excerpt),
      size,
      links,
    });
  }

  analysis.groups.forEach((group, at) => {
    const id = groupId(analysis, at);
    const placed = (...wanted: number[]) => group.filter(({ index }) => wanted.includes(places[index] as number));
    // A selection drops only the hidden text inside it.
    add(
      removed,
      id,
      selection ? group.filter(({ element }) => selection.included[element.parent?.index ?? 0]) : placed(Place.out),
    );
    add(doubtful, id, placed(Place.doubtful, Place.reference));
  });
  for (const [place, reason] of [
    [Place.ruledOut, 'rule'],
    [Place.outsideRoot, 'outside'],
  ] as const) {
    for (const run of places.includes(place) ? runsOf(blocks, places, place) : []) {
      const [first, last] = [run[0] as PageBlock, run.at(-1) as PageBlock];
      add(removed, spanId(analysis, first, last), run, reason);
    }
  }

  // Buttons inside kept text are listed once for each wording.
  const buttons = new Map<string, Region>();
  for (const element of omitted) {
    const words = textIn(page, element);
    const listed = buttons.get(words);
    if (listed) listed.size += words.length;
    else if (hasWords(words)) {
      const { index: id, tag } = element;
      const about = { reason: 'controls', description: REASONS.controls, score: 0, links: 0 } as const;
      buttons.set(words, { id, path: pathOf(element), tag, ...about, excerpt: cut(words), size: words.length });
    }
  }
  return { removed: [...removed, ...buttons.values()], doubtful };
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

function describe(reason: Reason, links: number, images: number): string {
  const count = links > 1 ? `, ${links} links` : images > 0 ? `, ${images} ${images > 1 ? 'images' : 'image'}` : '';
  return REASONS[reason] + count;
}

const cut = (text: string): string => text.slice(0, EXCERPT_LENGTH).trim().toWellFormed();
