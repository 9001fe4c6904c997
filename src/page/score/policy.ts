// A policy is a promise that the manual states in a sentence. It reads the model's verdicts, changes nothing, and makes claims.
import type { Location } from '../locate/index.ts';
import type { Line } from '../locate/outline.ts';
import type { Page } from '../snapshot/nodes.ts';
import type { Structure } from './features/structure.ts';
import type { Placement } from './placement.ts';
import type { Reason, Verdict } from './verdict.ts';

/** A page, and what the model made of it. */
export interface Scored extends Location {
  page: Page;
  structure: Structure;
  /** The model's, by line. */
  verdicts: readonly Readonly<Verdict>[];
  /** The F1 that the model expects on this page. */
  confidence: number;
  /** The lines that the model did not keep, and where they stand in the text that it did. */
  unkept: Placement[];
}

/** A line that is raised only to doubt keeps the reason that it had. */
export type Claim =
  { lines: Line[]; atLeast: 'keep' | 'doubt' } | { lines: Line[]; atMost: 'doubt' | 'drop'; reason: Reason };

export type Policy = (scored: Scored) => Claim[];

export const keep = (lines: Line[]): Claim => ({ lines, atLeast: 'keep' });
export const atLeastDoubt = (lines: Line[]): Claim => ({ lines, atLeast: 'doubt' });
export const atMostDoubt = (lines: Line[], reason: Reason): Claim => ({ lines, atMost: 'doubt', reason });
export const drop = (lines: Line[], reason: Reason): Claim => ({ lines, atMost: 'drop', reason });

export const verdictOn = ({ index }: Line, { verdicts }: Scored): Verdict => verdicts[index] as Verdict;
export const isKept = (line: Line, scored: Scored): boolean => verdictOn(line, scored).decision === 'keep';

export const unkeptWhere = ({ unkept }: Scored, test: (placement: Placement) => unknown): Line[] =>
  unkept.filter(test).map(({ line }) => line);

/** With less prose than this, the densest text may be the site's own. */
const LONGEST_CHROME = 150;

/** The marks around the title and the main text. They name no noise on this page, as when a header is left unclosed. */
export const marksOfText = ({ titleLine, core }: Scored): number =>
  (titleLine?.zone ?? 0) | (core.prose > LONGEST_CHROME ? core.zone : 0);
