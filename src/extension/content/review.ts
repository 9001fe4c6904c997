// The page as the panel shows it: read anew each time, with the user's choices applied.
import { type Analysis, elementsOf, type Options, type Result, render, textOf } from '../../convert.ts';
import { textIn } from '../../page/snapshot/query.ts';
import type { Removal, TreeClip } from '../clip.ts';
import { Failure } from '../failure.ts';
import type { RuleKind } from '../storage/site-rules.ts';
import { explainBlank } from './blank.ts';
import { clipOf, isBlank, leftIn, type PageRequest, withPage } from './conversion.ts';
import { findMarked, type Mark, markElements } from './marks.ts';
import { drawOutlines } from './outlines.ts';
import { noteReading } from './watch.ts';

export interface MarkChoice {
  kind: RuleKind;
  key: number;
}

export interface Review extends TreeClip, ReturnType<typeof leftIn> {
  /** Names the reading that this review's ids belong to. */
  reading: number;
  doubtful: Removal[];
  /** The keys of the choices whose part has left the page. */
  lost: number[];
}

/** A row or a block of one review. */
export interface BlockAddress {
  reading: number;
  id: number;
}

/** How many times a block's own text its elements may show, and still stand for it. */
const LARGEST_SURPLUS = 1.2;
/** The panel goes on showing one review while the next are on their way. */
const KEPT_READINGS = 3;

/** Only to tell which elements an id stood for. They are never rendered again. */
const readings = new Map<number, Analysis>();
let readingCount = 0;

type Found = MarkChoice & ReturnType<typeof findMarked>;

/** The id that a chosen row or block has in this result. */
function idIn(result: Result, analysis: Analysis, { text, elements }: Found): number | undefined {
  const rows = [...result.removed, ...result.doubtful].map(({ id }) => id);
  const blocks = result.tree.children.flatMap(({ data }) => data?.source ?? []);
  const alike = [...rows, ...blocks].filter((id) => textOf(analysis, id) === text);
  const inPlace = alike.find((id) => elementsOf(analysis, id).some((element) => elements.includes(element)));
  return inPlace ?? (text ? alike[0] : undefined);
}

function renderChoices(analysis: Analysis, options: Options, choices: MarkChoice[]) {
  const chosen = { ...options, keep: [...(options.keep ?? [])], drop: [...(options.drop ?? [])] };
  const lost: number[] = [];
  const unplaced: Found[] = [];
  for (const choice of choices) {
    const found = { ...choice, ...findMarked(analysis.page, choice.key) };
    if (found.hasSurplus) unplaced.push(found);
    else if (found.elements.length === 0) lost.push(found.key);
    else if (found.kind === 'root') chosen.root = found.elements[0];
    else chosen[found.kind].push(...found.elements);
  }
  const result = render(analysis, chosen);
  if (unplaced.length === 0) return { result, lost };

  // Text with no element of its own is known only by its words.
  for (const found of unplaced) {
    const id = idIn(result, analysis, found);
    if (id === undefined) lost.push(found.key);
    else chosen[found.kind === 'keep' ? 'keep' : 'drop'].push(id);
  }
  return { result: render(analysis, chosen), lost };
}

export function reviewPage({ choices, ...request }: PageRequest & { choices: MarkChoice[] }): Promise<Review> {
  const startedAt = performance.now();
  return withPage(request, ({ analysis, options, warnings }) => {
    const { result, lost } = renderChoices(analysis, options, choices);
    noteReading(analysis.page.innerRoots, performance.now() - startedAt);
    if (isBlank(result) && result.removed.length === 0) throw explainBlank(result);
    const reading = ++readingCount;
    readings.set(reading, analysis).delete(reading - KEPT_READINGS);
    return {
      ...clipOf(result),
      warnings: [...warnings, ...result.warnings],
      ...leftIn(analysis, result),
      tree: result.tree,
      doubtful: result.doubtful,
      reading,
      lost,
    };
  });
}

export function markBlock({ reading, id }: BlockAddress): Mark {
  const analysis = readings.get(reading);
  if (!analysis) throw new Failure('closed');
  const elements = elementsOf(analysis, id);
  const text = textOf(analysis, id);
  const lettersIn = (words: string) => words.replace(/\s+/g, '').length;
  const held = analysis.page.elements.flatMap((each) =>
    elements.includes(each.dom) ? textIn(analysis.page, each) : [],
  );
  const surplus = lettersIn(held.join('')) / lettersIn(text);
  return markElements(elements, { text, hasSurplus: surplus > LARGEST_SURPLUS });
}

export function highlight(block?: BlockAddress): void {
  const analysis = block && readings.get(block.reading);
  const elements = analysis ? elementsOf(analysis, block.id) : [];
  elements[0]?.scrollIntoView({ block: 'nearest' });
  drawOutlines(elements);
}

export function releaseReadings(): void {
  highlight();
  readings.clear();
}
