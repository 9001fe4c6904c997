// Recognises code, callouts, tables and threads before anything is scored.
import type { CalloutKind } from '../document/tree.ts';
import { findCallouts } from './callouts.ts';
import { findListings, type Listing } from './code/find.ts';
import type { Page, PageElement } from './snapshot/nodes.ts';
import { findTables } from './table/find.ts';
import type { TableLayout } from './table/layout.ts';
import { findThreads } from './thread/index.ts';
import type { Threads } from './thread/post.ts';

export interface Constructs {
  listings: Map<PageElement, Listing>;
  tables: Map<PageElement, TableLayout>;
  callouts: Map<PageElement, CalloutKind>;
  threads: Threads;
}

export function markConstructs(page: Page): Constructs {
  // In this order: a table may be only the frame of code or of a callout.
  const listings = findListings(page);
  for (const element of listings.keys()) element.construct = 'code';
  const callouts = findCallouts(page);
  for (const element of callouts.keys()) element.construct = 'callout';
  const tables = findTables(page);
  for (const element of tables.keys()) element.construct = 'table';
  return { listings, tables, callouts, threads: findThreads(page) };
}
