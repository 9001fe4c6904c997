// Every feature is a number from 0 to `TOP`, so a page's rows stay small and the trees compare bytes.

export type Rows = Uint8ClampedArray;

/** A table of named features. The weights store the names, so any change to one needs retraining. */
export type Features<Subject, Context> = Record<string, (subject: Subject, context: Context) => number>;

export const namesOf = (prefix: string, features: object): string[] =>
  Object.keys(features).map((name) => `${prefix}.${name}`);

/** The writer puts one subject's features into the rows, and returns the place after them. */
export function writerOf<Subject, Context>(features: Features<Subject, Context>) {
  const readers = Object.values(features);
  return (rows: Rows, at: number, subject: Subject, context: Context): number => {
    for (let column = 0; column < readers.length; column++)
      rows[at + column] = (readers[column] as (typeof readers)[number])(subject, context);
    return at + readers.length;
  };
}

/** Greater values count as this one. It also stands for a value that does not exist. */
export const TOP = 127;

/** A count or size. */
export const amount = (value: number): number => 12 * Math.log(1 + value);

/** A signed count. */
export const offset = (value: number): number => 64 + (value < 0 ? -7 * Math.log(1 - value) : 7 * Math.log(1 + value));

export const percent = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);

export const logit = (value: number): number => 64 + 10 * value;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
