import type { Root, RootContent } from 'mdast';
import { compress } from '../document/compress/index.ts';
import { walk } from '../document/compress/nesting.ts';
import type { OutputSettings } from '../document/options.ts';
import { serialize, serializeBlocks } from '../document/serialize/index.ts';
import type { FeedDocument } from '../document/tree.ts';
import type { CountTokens } from '../tokens/counter.ts';
import { GAP, type Omission, omission, omissionNote } from './omissions.ts';
import { outline } from './outline.ts';
import { longestFit } from './split/longest-fit.ts';
import { NEXT, pour } from './split/pour.ts';

export type { Omission };

export interface Fitted {
  markdown: string;
  /** What `markdown` was written from, closing note included. */
  tree: Root;
  tokens: number;
  omitted: Omission[];
}

/** The blocks that stay, and what the note says of the others. */
type Selection = [blocks: RootContent[], omitted: Omission[]];

/** How many omitted sections the note names before it only counts them, in order of preference. */
const NAMED_SECTIONS = [8, 1, 0];
/** Whole sections must use this share of the budget. */
const LEAST_SHARE = 0.25;
/** Blocks that are cut between rows at most. */
const UNCUT = new Set<RootContent['type']>(['code', 'math', 'html', 'table', 'grid']);

/**
 * Writes the document in at most `maxTokens`. It gives up link URLs, images, doubtful blocks and then sections from
 * the end, and closes with a note that names them. A budget too small for the title and that note gives no text.
 */
export function fitBudget(
  { tree, metadata }: FeedDocument,
  settings: OutputSettings,
  maxTokens: number,
  count: CountTokens,
): Fitted {
  if (!(maxTokens > 0)) throw new RangeError(`The token budget is ${maxTokens}; it must be above 0.`);

  const print = (root: Root) => serialize({ tree: root, metadata }, settings);
  function write([blocks, omitted]: Selection, named = 0): Fitted {
    const written = { ...tree, children: omitted.length > 0 ? [...blocks, omissionNote(omitted, named)] : blocks };
    const markdown = print(written);
    return { markdown, tree: written, tokens: count(markdown), omitted };
  }
  const share = (selection: Selection, named: number) => write(selection, named).tokens / maxTokens;

  let fitted = write([tree.children, []]);
  let light = tree;
  let withDoubtful = tree;
  const steps = {
    links: () => compress({ tree: light, metadata }, { ...settings, links: 'none' }),
    images: () => compress({ tree: light, metadata }, { ...settings, links: 'none', images: 'none' }),
    doubtful: () => ({ ...light, children: light.children.filter(({ data }) => !data?.doubtful) }),
  };
  for (const kind of ['links', 'images', 'doubtful'] as const) {
    if (fitted.tokens <= maxTokens) return fitted;
    const lighter = steps[kind]();
    if (print(lighter) === print(light)) continue;
    light = lighter;
    if (kind !== 'doubtful') withDoubtful = lighter;
    fitted = write([light.children, [...fitted.omitted, omission(kind)]]);
  }
  if (fitted.tokens <= maxTokens) return fitted;

  let selection = shorten(light, fitted.omitted, share);
  const used = ([blocks]: Selection) => share([blocks, []], 0);
  if (used(selection) < LEAST_SHARE) {
    // A block that cannot be cut stands in the way of all that follows it.
    const isObstacle = (block: RootContent) =>
      opening([block], (piece) => count(serializeBlocks(piece, settings)) <= maxTokens / 2).length === 0;
    const omitted = [...fitted.omitted, omission('block')];
    // Without it, there may be room for the doubtful blocks after all.
    const whole: Selection = [
      withoutObstacles(withDoubtful.children, isObstacle),
      omitted.filter(({ kind }) => kind !== 'doubtful'),
    ];
    const around =
      share(whole, 0) <= 1
        ? whole
        : shorten({ ...light, children: withoutObstacles(light.children, isObstacle) }, omitted, share);
    if (used(around) > used(selection) && holdsGap(around[0])) selection = around;
  }
  fitted = write(
    selection,
    longestFit(selection[1].length, (named) => share(selection, named) <= 1),
  );
  return fitted.tokens <= maxTokens ? fitted : { ...fitted, markdown: '', tree: { ...tree, children: [] }, tokens: 0 };
}

/** Drops whole sections from the end. It cuts into one only if those before it would say next to nothing. */
function shorten(tree: Root, details: Omission[], share: (selection: Selection, named: number) => number): Selection {
  const sections = outline(tree);
  const upTo = (end = 0, notes: Omission[] = []): Selection => [
    sections.slice(0, end).flatMap(({ blocks }) => blocks),
    [...details, ...notes, ...sections.slice(end).map(({ title }) => omission('section', title))],
  ];
  // A heading at the end would promise text that is not there.
  const ends = sections.filter(({ blocks }) => !blocks.every(isHeading)).map(({ id }) => id + 1);

  for (const named of NAMED_SECTIONS) {
    const kept = longestFit(ends.length, (size) => share(upTo(ends[size - 1]), named) <= 1);
    const whole = upTo(ends[kept - 1]);
    if (kept > 0 && share([whole[0], []], 0) >= LEAST_SHARE) return whole;

    const [before] = whole;
    const [blocks, omitted] = upTo(ends[kept], [omission('rest')]);
    const start = opening(blocks.slice(before.length), (more) => share([[...before, ...more], omitted], named) <= 1);
    if (!start.every(isHeading)) return [[...before, ...start], omitted];
    if (kept > 0) return whole;
  }
  return upTo(0);
}

/** As much as fits from the start, ending between blocks, items, rows or sentences where it can. */
function opening(blocks: RootContent[], allowed: (blocks: RootContent[]) => boolean): RootContent[] {
  let kept: RootContent[] = [];
  const pieces = pour(blocks, {
    fits: (piece) => allowed([...kept, ...piece]),
    fitsAlone: (piece) => allowed([...kept.filter(isHeading), ...piece]),
  });
  for (const piece of pieces) {
    if (piece === NEXT) break;
    kept = [...kept, ...piece];
  }
  return kept;
}

function withoutObstacles(blocks: RootContent[], isObstacle: (block: RootContent) => boolean): RootContent[] {
  return blocks.map((block) => {
    if (block.type === 'list' || block.type === 'listItem' || block.type === 'blockquote') {
      return { ...block, children: withoutObstacles(block.children, isObstacle) } as RootContent;
    }
    return UNCUT.has(block.type) && isObstacle(block) ? GAP : block;
  });
}

function holdsGap(blocks: RootContent[]): boolean {
  let found = false;
  walk(blocks, (node) => {
    found ||= node === GAP;
    return !found;
  });
  return found;
}

function isHeading({ type }: RootContent): boolean {
  return type === 'heading';
}
