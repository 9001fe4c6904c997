export type FailureCode =
  | 'browserPage'
  | 'webStore'
  | 'pdf'
  | 'fileAccess'
  | 'noAccess'
  | 'denied'
  | 'errorPage'
  | 'closed'
  | 'frozen'
  | 'timeout'
  | 'empty'
  | 'allRemoved'
  | 'noSelection'
  | 'foreignFrame'
  | 'password'
  | 'limit'
  | 'budget'
  | 'noElement'
  | 'unreadableFile'
  | 'clipboard'
  | 'cancelled'
  | 'unexpected';

/** Why something could not be done, in a form that crosses a message boundary and can be worded in any language. */
export interface Cause {
  code: FailureCode;
  detail: string;
}

export class Failure extends Error {
  override name = 'Failure';

  constructor(
    readonly code: FailureCode,
    detail = '',
  ) {
    super(detail);
  }
}

export function causeOf(error: unknown): Cause {
  if (error instanceof Failure) return { code: error.code, detail: error.message };
  if (!(error instanceof Error)) return { code: 'unexpected', detail: String(error) };
  return { code: error.name === 'LimitError' ? 'limit' : 'unexpected', detail: error.message };
}

export const failedWith = (error: unknown, ...codes: FailureCode[]) => codes.includes(causeOf(error).code);
