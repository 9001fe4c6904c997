// The table and code readers, each usable alone.
import type { Code } from 'mdast';
import type { Grid } from './document/tree.ts';
import { frameOf } from './page/code/frame.ts';
import { readListing } from './page/code/index.ts';
import { findFootnotes } from './page/footnotes.ts';
import { label } from './page/label/index.ts';
import { baseUrlOf } from './page/metadata/index.ts';
import { readPage } from './page/read.ts';
import { readHead } from './page/snapshot/head.ts';
import { contains, type Page, type PageElement } from './page/snapshot/nodes.ts';
import { htmlLayout } from './page/table/html.ts';

function readAround(dom: Element) {
  const reading = readPage(dom, {}, []);
  return { ...reading, element: reading.page.elements[1] as PageElement };
}

/** The grid of a `<table>`, or of an element that is drawn as one. */
export function readTable(table: Element): Grid {
  const { page, constructs, element } = readAround(table);
  const found = [...constructs.tables.keys()].find((each) => each.size === element.size);
  if (!found && element.tag !== 'table') throw new TypeError(`This <${element.tag}> holds no table.`);
  // The caller has said that it is a table, whatever it looks like.
  if (!found) {
    element.construct = 'table';
    constructs.tables.set(element, htmlLayout(element));
  }
  const head = readHead(page);
  const sources = {
    page,
    constructs,
    footnotes: findFootnotes(page),
    baseUrl: baseUrlOf(head, head.url),
    texOf: undefined,
  };
  return label(sources, { included: allShown(page) }, [], found ?? element).blocks[0] as Grid;
}

/** A code block's exact text and declared language, without line numbers or buttons. */
export function readCode(block: Element): Code {
  const { page, constructs, element } = readAround(block);
  const found = [...constructs.listings.values()].find(({ root }) => contains(element, root));
  return readListing(page, found ?? { ...frameOf(page, element), body: element, isEditor: false });
}

const allShown = ({ nodes }: Page): Uint8Array => Uint8Array.from(nodes, ({ hidden }) => Number(!hidden));
