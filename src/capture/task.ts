// What each kind of widget's collector works with.
import type { Captured } from '../page/captured.ts';
import type { Gap } from '../page/gaps/gap.ts';
import type { Part, ReadSetting } from './read.ts';
import type { Run } from './run.ts';

export interface Task extends ReadSetting {
  run: Run;
  /** Where the result goes. */
  captured: Captured;
  /** How often each kind of control has done more than reveal text, or nothing at all. */
  duds: Map<string, number>;
  /** Collects what is undrawn within an element that has just appeared, and then reads it. `open` is no gap. */
  readWhole(root: Element, wanted?: (gap: Gap) => boolean, open?: Element): Promise<Part>;
}
