import { createHash } from 'node:crypto';
import type { Evidence } from '../src/page/score/model.ts';
import type { LabelledPage } from './corpus.ts';
import type { Labels } from './labels.ts';
import { FOLDS } from './python.ts';

/** A page, or a variant made from it, as the browser hands it over. */
export interface Example extends Labels {
  isVariant: boolean;
  evidence: Evidence;
  /** By line: whether it is code, a table or a formula. */
  atoms: boolean[];
  /** Empty for a variant. */
  texts: string[];
}

export interface Sample extends Example {
  page: LabelledPage;
  site: string;
  fold: number;
}

export const isOriginal = ({ isVariant }: Example): boolean => !isVariant;

/** Pages of one site share a template, so they share a fold. */
export function placeOf(page: LabelledPage): { site: string; fold: number } {
  const labels = new URL(page.url).hostname.split('.');
  const isCountryZone = /^(?:com?|org|net|gov|edu|ac)$/.test(labels.at(-2) ?? '');
  const site = labels.slice(isCountryZone ? -3 : -2).join('.');
  return { site, fold: createHash('sha1').update(site).digest().readUInt16BE(4) % FOLDS };
}
