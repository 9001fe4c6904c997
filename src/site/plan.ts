// What the user asked to export.

export const PLAN_VERSION = 1;
/** For one run. */
export const LIMITS = { pages: 10_000, megabytes: 2000 };

export interface Plan {
  version: typeof PLAN_VERSION;
  kind: 'site' | 'thread' | 'list';
  addresses: string[];
  /** The folder that a site's pages lie in. Unless it is given, the first page decides. */
  scope?: string | undefined;
  /** Pages that nothing listed beforehand join as links to them are found. */
  followsLinks: boolean;
  /** Folders below the scope from which no page joins. */
  unticked: string[];
  rendersAll: boolean;
  /** The user sees the pages before they are read, so the section may be wider than the folder that they named. */
  isReviewed?: boolean;
}

export function newPlan(kind: Plan['kind'], addresses: string[], rendersAll: boolean): Plan {
  return { version: PLAN_VERSION, kind, addresses, followsLinks: true, unticked: [], rendersAll };
}
