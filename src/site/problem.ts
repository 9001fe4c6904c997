// Why an address is not in an export.

const FAILURES = {
  status: (status) => `The server answered with status ${status}.`,
  unreachable: (cause) => `The server could not be reached, or stopped answering${cause && ` (${cause})`}.`,
  busy: (seconds) => `The server is busy, and asks to wait ${seconds} s.`,
  noRobots: () => "The site's robots.txt could not be read, so its links were not followed.",
  noAccess: (origin) => `FeedMark has no access to ${origin}.`,
  login: () => 'It asks to sign in.',
  outside: (url) => `It redirects out of what was chosen, to ${url}`,
  redirects: () => 'It redirects without end.',
  large: (megabytes) => `It is larger than the limit of ${megabytes} MB.`,
  scripts: () => 'Its scripts draw it; add --render.',
  empty: () => 'There is no text in it.',
  unreadable: (cause) => cause,
} satisfies Record<string, (detail: string) => string>;

/** Left out on purpose, so trying again would change nothing. */
const OMISSIONS = {
  acts: () => 'The link may act on an account, so it was not followed.',
  blocked: () => 'It is on the list of blocked addresses.',
  robots: () => 'robots.txt asks not to read it.',
  endless: () => 'It continues a series of pages that seems to have no end.',
  duplicate: (url) => `It is the same page as ${url}`,
  kind: (type) => `FeedMark does not read ${type}.`,
} satisfies Record<string, (detail: string) => string>;

const WORDING = { ...FAILURES, ...OMISSIONS };

export interface Problem {
  code: keyof typeof WORDING;
  detail: string;
}

export const isOmission = ({ code }: Problem): boolean => code in OMISSIONS;

/** In English; a user interface can word it from `code` and `detail`. */
export const describeProblem = ({ code, detail }: Problem): string => WORDING[code](detail);

export class SiteError extends Error {
  override name = 'SiteError';
  readonly problem: Problem;

  constructor(code: Problem['code'], detail: string | number = '') {
    const problem = { code, detail: String(detail) };
    super(describeProblem(problem));
    this.problem = problem;
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof SiteError) return error.problem;
  return { code: 'unreadable', detail: error instanceof Error ? error.message : String(error) };
}
