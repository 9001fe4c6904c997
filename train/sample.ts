// From a page's snapshot to what the model learns from: the page itself, and its variants.
import { createHash } from 'node:crypto';
import { cutBlocks, type PageBlock } from '../src/page/blocks.ts';
import { locate } from '../src/page/locate/index.ts';
import { claimsOf } from '../src/page/metadata/claims.ts';
import { type Evidence, gatherEvidence } from '../src/page/score/features/index.ts';
import { findThreads } from '../src/page/thread/index.ts';
import type { Truth } from './corpus.ts';
import { type Labels, labelLines } from './labels.ts';
import { FOLDS } from './python.ts';
import { seededBy } from './random.ts';
import { restorePage, type StoredPage } from './stored-page.ts';
import { estrangeWords, shorten, stripNames } from './variants.ts';

export interface Sample extends Labels {
  page: Truth;
  site: string;
  fold: number;
  isVariant: boolean;
  evidence: Evidence;
  /** By line: whether it is code, a table or a formula. */
  atoms: boolean[];
}

export const isOriginal = ({ isVariant }: Sample): boolean => !isVariant;

/** Pages of one site share a template, so they share a fold. */
export function placeOf({ url }: Truth): { site: string; fold: number } {
  const labels = new URL(url).hostname.split('.');
  const isCountryZone = /^(?:com?|org|net|gov|edu|ac)$/.test(labels.at(-2) ?? '');
  const site = labels.slice(isCountryZone ? -3 : -2).join('.');
  return { site, fold: createHash('sha1').update(site).digest().readUInt16BE(4) % FOLDS };
}

const SHORT_WEIGHT = 0.3;
const BARE_WEIGHT = 0.2;
/** Most labelled pages are articles, which are the easy ones. */
const OTHER_PAGE_WEIGHT = 1.5;
/** The shares of the bare variants that are also shortened, that are in an unknown language, and that have no address. */
const BARE_AND_SHORT = 0.4;
const BARE_AND_FOREIGN = 0.6;
const BARE_AND_SAVED = 0.5;
const RUNNING_TEXT = /article|forum|documentation/;

export function samplesOf(truth: Truth, stored: StoredPage): Sample[] {
  const { page, head } = restorePage(stored);
  const blocks = cutBlocks(page);
  let threads = findThreads(page);
  const isEasy = truth.mainText === undefined || /article|documentation/.test(truth.type);
  function read(shown: { blocks: PageBlock[]; mainText: string | undefined }, weight: number, url = truth.url) {
    const location = locate(page, shown.blocks, claimsOf(head, url), threads);
    const evidence = gatherEvidence(location);
    const texts = location.lines.map(({ block }) => block.text);
    const templates = evidence.structure.lines.map(({ template }) => template);
    const { targets, weights } = labelLines({ ...truth, mainText: shown.mainText }, texts, templates);
    const sample: Sample = {
      page: truth,
      ...placeOf(truth),
      isVariant: weight < 1,
      targets,
      weights: weights.map((own) => own * weight * (isEasy ? 1 : OTHER_PAGE_WEIGHT)),
      evidence,
      atoms: location.lines.map(({ block }) => block.kind !== 'text'),
    };
    return { location, sample };
  }

  const random = seededBy(truth.name);
  const whole = { blocks, mainText: truth.mainText };
  const { location, sample } = read(whole, 1);
  const main = location.lines.filter((line) => (sample.targets[line.index] ?? 0) > 0.5 && line !== location.titleLine);
  const short =
    truth.mainText && RUNNING_TEXT.test(truth.type)
      ? shorten(blocks, location.lines, sample.evidence.structure.lines, main, random)
      : undefined;
  const samples = short ? [sample, read(short, SHORT_WEIGHT).sample] : [sample];
  stripNames(page, random);
  threads = findThreads(page);
  const shown = short && random() < BARE_AND_SHORT ? short : whole;
  const bare = read(shown, BARE_WEIGHT, random() < BARE_AND_SAVED ? '' : truth.url).sample;
  if (random() < BARE_AND_FOREIGN) estrangeWords(bare.evidence.structure.lines);
  return [...samples, bare];
}
