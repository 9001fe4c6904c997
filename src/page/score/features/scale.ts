// Every feature is one byte, so a page's rows stay small and the trees compare integers.

/** A count or size, from 0 to about 60,000. */
export const amount = (value: number): number => 23 * Math.log(1 + value);

/** A signed count. */
export const offset = (value: number): number =>
  128 + (value < 0 ? -12 * Math.log(1 - value) : 12 * Math.log(1 + value));

export const share = (part: number, whole: number): number => (whole > 0 ? (200 * part) / whole : 0);

export const logit = (value: number): number => 128 + 16 * value;

/** Stands for a value that does not exist, such as the distance to a missing title. */
export const NONE = 255;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
