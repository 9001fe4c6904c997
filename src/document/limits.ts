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
