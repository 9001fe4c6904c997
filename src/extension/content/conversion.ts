import type { Root } from 'mdast';
import { type Analysis, analyze, type Options, type Result, render } from '../../convert.ts';
import type { OutputOptions } from '../../document/options.ts';
import { plainText } from '../../document/text.ts';
import type { Clip, ClipWarning, LiveClip } from '../clip.ts';
import { embeddedPdfs, PDF_KEY } from '../documents/embedded.ts';
import { Failure } from '../failure.ts';
import type { TexSources } from '../mathjax.ts';
import type { SiteRules } from '../storage/site-rules.ts';
import { explainBlank } from './blank.ts';
import { type FrameContents, foreignFrames, withFrames } from './frames.ts';
import { liveOptions } from './live-page.ts';
import { awaitParsing } from './loading.ts';
import { overridesOf } from './rules.ts';

export interface PageRequest {
  output: OutputOptions;
  rules: SiteRules;
  tex?: TexSources | undefined;
  /** Everything visible, with no noise removal and no site rules. */
  wholePage?: boolean | undefined;
  /** With what the collector last left in the page. */
  isCollected?: boolean;
  frames?: FrameContents | undefined;
}

interface Reading {
  analysis: Analysis;
  options: Options;
  warnings: ClipWarning[];
}

/**
 * Analyses the page as it is now. An analysis reads parts of the live page as it is rendered, so `write` must be
 * synchronous, and nothing may render the analysis afterwards.
 */
export async function withPage<Value>(request: PageRequest, write: (reading: Reading) => Value): Promise<Value> {
  const warnings = await awaitParsing();
  const given = { ...request.output, ...liveOptions(request.tex) };
  const analysis = analyze(document, given);
  const overrides = request.wholePage ? { scope: 'page' as const } : overridesOf(() => analysis.page, request.rules);
  const collected = request.isCollected ? globalThis.feedMarkCaptured : undefined;
  const captured = request.frames ? withFrames(analysis, request.frames, collected) : collected;
  return write({ analysis, options: { ...given, ...overrides, captured }, warnings });
}

export const clipOf = ({ markdown, metadata, removed, warnings }: Result): Clip => ({
  markdown,
  metadata,
  removed,
  warnings,
});

export const isBlank = ({ tree }: Result) => tree.children.length === 0;

/** Unlike `innerText`, this reaches wherever the copy does: into shadow roots, frames and closed tabs. */
function pageTextOf({ blocks }: Analysis, { captured }: Options): string {
  const parts = [...(captured?.parts ?? [])];
  const replaced = parts.flatMap(([element, { instead }]) => (instead ? element : []));
  const isOwn = ({ kind, text, element }: Analysis['blocks'][number]) =>
    kind !== 'hidden' && text && !replaced.some((outer) => outer.contains(element.dom));
  const added = parts.flatMap(([, part]) => Object.values(part).flatMap((content) => content.blocks.map(plainText)));
  return [...blocks.filter(isOwn).map(({ text }) => text), ...added].join('\n');
}

/** What a second step could add to this result. */
export const leftIn = (analysis: Analysis, { isUnfinished, warnings }: Result) => ({
  isUnfinished,
  frames: [
    ...(warnings.some(({ code }) => code === 'foreign-frame') ? foreignFrames(analysis).keys() : []),
    ...Array.from(embeddedPdfs().keys(), (url) => PDF_KEY + url),
  ],
});

function rulesRemovedText({ root }: Options, { removed, warnings }: Result): boolean {
  const hasRoot = root !== undefined && !warnings.some(({ code }) => code === 'missing-root');
  return removed.some(({ reason }) => reason === 'rule' || (hasRoot && reason === 'outside'));
}

let latest: { treeKey: number; tree: Root } | undefined;

export function clipPage(request: PageRequest): Promise<LiveClip> {
  return withPage(request, ({ analysis, options, warnings }) => {
    const result = render(analysis, options);
    if (isBlank(result)) throw explainBlank(result);
    if (rulesRemovedText(options, result)) warnings.push({ code: 'ruled-out', values: [] });
    latest = { treeKey: Math.random(), tree: result.tree };
    return {
      ...clipOf(result),
      warnings: [...warnings, ...result.warnings],
      pageText: pageTextOf(analysis, options),
      ...leftIn(analysis, result),
      treeKey: latest.treeKey,
    };
  });
}

export function treeOf(treeKey: number): Root {
  if (latest?.treeKey !== treeKey) throw new Failure('closed');
  return latest.tree;
}
