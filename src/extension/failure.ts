import { type Limit, LimitError } from '../document/limits.ts';

export type FailureCode =
  | 'browserPage'
  | 'webStore'
  | 'pdf'
  | 'embeddedPdf'
  | 'framedPage'
  | 'fileAccess'
  | 'noAccess'
  | 'denied'
  | 'errorPage'
  | 'closed'
  | 'movedOn'
  | 'frozen'
  | 'timeout'
  | 'loading'
  | 'empty'
  | 'allRemoved'
  | 'noSelection'
  | 'foreignFrame'
  | 'password'
  | `limit_${Limit['of']}`
  | 'budget'
  | 'badBudget'
  | 'noElement'
  | 'unreadableFile'
  | 'needsPassword'
  | 'wrongPassword'
  | 'protectedFile'
  | 'damagedFile'
  | 'badRange'
  | 'pastEnd'
  | 'pdfNotFetched'
  | 'fileChanged'
  | 'collectionFull'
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
  if (error instanceof LimitError && error.limit) {
    return { code: `limit_${error.limit.of}`, detail: error.limit.most.toLocaleString('en') };
  }
  return { code: 'unexpected', detail: error instanceof Error ? error.message : String(error) };
}

export const failedWith = (error: unknown, ...codes: FailureCode[]) => codes.includes(causeOf(error).code);
