/** The input is past a stated limit. The message names the limit and is fit to show to a user. */
export class LimitError extends Error {
  override name = 'LimitError';
}
