export interface Limit {
  of: 'nodes' | 'cells' | 'megabytes' | 'lines' | 'levels';
  most: number;
}

/** The input is past a stated limit. The message names the limit and is fit to show to a user. */
export class LimitError extends Error {
  override name = 'LimitError';
  /** For wording the message in another language. */
  readonly limit: Limit | undefined;

  constructor(message?: string, options?: ErrorOptions & { limit?: Limit }) {
    super(message, options);
    this.limit = options?.limit;
  }
}

const MESSAGES: Record<Limit['of'], (most: string) => string> = {
  nodes: (most) => `This page has more than ${most} nodes.`,
  cells: (most) => `A table has more than ${most} cells.`,
  megabytes: (most) => `The file is larger than the limit of ${most} MB.`,
  lines: (most) => `The file is longer than the limit of ${most} lines.`,
  levels: (most) => `The file nests deeper than the limit of ${most} levels.`,
};

export const pastLimit = (of: Limit['of'], most: number): LimitError =>
  new LimitError(MESSAGES[of](most.toLocaleString('en')), { limit: { of, most } });
