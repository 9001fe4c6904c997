import {
  type Analysis,
  analyze,
  convert,
  elementsOf,
  type Options,
  type Result,
  render,
  textOf,
} from '../../convert.ts';
import type { OutputOptions } from '../../document/options.ts';
import type { Region } from '../../page/ledger.ts';
import { type Clip, type Review, type TreeClip, withoutTree } from '../clip.ts';
import { Failure } from '../failure.ts';
import type { TexSources } from '../mathjax.ts';
import type { SiteRules } from '../storage/site-rules.ts';
import { liveOptions, visibleText } from './live-page.ts';
import { type Mark, markElements, markedElements } from './marks.ts';
import { drawOutlines } from './outlines.ts';

export interface PageRequest {
  output: OutputOptions;
  rules: SiteRules;
  tex?: TexSources | undefined;
  /** Everything visible, with no noise removal and no site rules. */
  wholePage?: boolean | undefined;
}

/** The user's choices in the panel, as keys of marks. */
export interface Choices {
  keep: number[];
  drop: number[];
  root?: number | undefined;
}

/** How many times a block's own text its elements may show, and still stand for it. */
const LARGEST_SURPLUS = 1.2;

/** What the panel shows: its ids stay valid until the page changes. */
let reviewed: { revision: string; analysis: Analysis; blockOfMark: Map<number, number> } | undefined;

function optionsOf({ output, rules: { root, keep, drop }, tex, wholePage }: PageRequest): Options {
  return { ...output, ...liveOptions(tex), ...(wholePage ? { scope: 'page' } : { root, keep, drop }) };
}

export function clipPage(request: PageRequest & { withTree: boolean }): Clip | TreeClip {
  const result = convert(document, optionsOf(request));
  if (isBlank(result)) throw new Failure(result.removed.some(isVisible) ? 'allRemoved' : 'empty');
  return request.withTree ? { ...withoutTree(result), tree: result.tree } : withoutTree(result);
}

/** Analyses the page once for each `revision`; the user's choices only render it again. */
export function reviewPage(request: PageRequest & { revision: string; choices: Choices }): Review {
  const { revision, choices } = request;
  const options = optionsOf(request);
  if (reviewed?.revision !== revision) {
    reviewed = { revision, analysis: analyze(document, liveOptions(request.tex)), blockOfMark: new Map() };
  }
  const { analysis, blockOfMark } = reviewed;
  const targets = (keys: number[]) =>
    keys.flatMap<number | Element>((key) => blockOfMark.get(key) ?? markedElements(key));
  const [picked] = choices.root === undefined ? [] : markedElements(choices.root);
  const result = render(analysis, {
    ...options,
    root: picked ?? options.root,
    keep: [...(options.keep ?? []), ...targets(choices.keep)],
    drop: [...(options.drop ?? []), ...targets(choices.drop)],
  });
  if (isBlank(result) && result.removed.length === 0) throw new Failure('empty');
  const withText = (region: Region) => ({ ...region, text: textOf(analysis, region.id) });
  return { ...result, removed: result.removed.map(withText), doubtful: result.doubtful.map(withText) };
}

export function markBlock({ id, kind }: { id: number; kind: 'keep' | 'drop' }): Mark {
  if (!reviewed) throw new Failure('closed');
  const elements = elementsOf(reviewed.analysis, id);
  const lettersIn = (text: string) => text.replace(/\s+/g, '').length;
  const surplus = lettersIn(elements.map(visibleText).join('')) / lettersIn(textOf(reviewed.analysis, id));
  // Keeping a little more does no harm, but dropping more does.
  const mark = markElements(elements, kind === 'keep' || !(surplus > LARGEST_SURPLUS));
  reviewed.blockOfMark.set(mark.key, id);
  return mark;
}

export function highlight(id?: number): void {
  const elements = reviewed && id !== undefined ? elementsOf(reviewed.analysis, id) : [];
  elements[0]?.scrollIntoView({ block: 'nearest' });
  drawOutlines(elements);
}

export function releaseReview(): void {
  highlight();
  reviewed = undefined;
}

const isBlank = ({ tree }: Result) => tree.children.length === 0;
const isVisible = ({ reason }: Region) => reason !== 'hidden';
