// Reads a part of the page into the document tree, at once, as the engine would if all of it were main content.
import type { Nodes } from 'mdast';
import { type Captured, type Content, contentOf } from '../page/captured.ts';
import { findFootnotes } from '../page/footnotes.ts';
import { wholeArea } from '../page/gaps/area.ts';
import type { Area, Gap } from '../page/gaps/gap.ts';
import { ACTS } from '../page/gaps/wording.ts';
import { textOfNodes } from '../page/ids.ts';
import { partsOf, plan } from '../page/insertions.ts';
import { label } from '../page/label/index.ts';
import type { Omission } from '../page/ledger.ts';
import type { TexOf } from '../page/math/index.ts';
import { readPage } from '../page/read.ts';
import { attribute, select } from '../page/snapshot/dom.ts';
import { contains, headingLevel, isText, type Page, type PageElement } from '../page/snapshot/nodes.ts';
import { closest, textIn } from '../page/snapshot/query.ts';
import type { WalkOptions } from '../page/snapshot/walk.ts';

export interface ReadSetting extends WalkOptions {
  baseUrl: string;
  isChinese: boolean;
  texOf: TexOf | undefined;
  /** The user's rules. */
  drop: string[];
}

export interface Part extends Area {
  /** The gaps in it that are still open. */
  gaps: Gap[];
  elementOf(dom: Element): PageElement | undefined;
  write(dom: Element): Content;
}

/** Gaps in the part are noted, but for those that `captured` has closed or is closing. */
export function readPart(root: Element, setting: ReadSetting, captured: Captured): Part {
  const area = wholeArea(readPage(root, { shadowRootOf: setting.shadowRootOf }, []));
  const { page, constructs } = area;
  const { baseUrl, texOf } = setting;
  const about = { baseUrl, isChinese: () => setting.isChinese, isWritten: () => true };
  const { insertions, gaps, takeReport } = plan(area, partsOf(area, captured), captured.closed, about);
  const sources = { page, constructs, footnotes: findFootnotes(page), baseUrl, texOf };
  const elements = new Map(page.elements.slice(1).map((element) => [element.dom, element]));

  const unwanted = unwantedIn(page, setting.drop);
  const included = Uint8Array.from(page.nodes, ({ hidden }) => Number(!hidden));
  for (const { node } of unwanted) included.fill(0, node.index, node.end);
  const dropped = new Set(unwanted.map(({ node }) => node));

  function write(dom: Element): Content {
    const element = elements.get(dom);
    if (!element) return contentOf([]);
    const { blocks, omitted } = included[element.index]
      ? label(sources, { included, dropped, insertions }, [], element)
      : { blocks: [], omitted: [] };
    for (const block of blocks) forgetSource(block);
    const own = [...omitted, ...unwanted.filter(({ node }) => contains(element, node))];
    const { warnings, removed } = takeReport();
    return {
      blocks,
      warnings,
      removed: [...removed, ...own.map(({ node, reason }) => ({ reason, text: textOfNodes(page, [node]) }))],
    };
  }
  return { ...area, gaps, elementOf: (dom) => elements.get(dom), write };
}

/** For reading one window of a widget, whose own gap is not to be noted. */
export const closing = (...elements: Element[]): Captured => ({ parts: new Map(), closed: new Set(elements) });

/** A source names a node of this reading, and would be taken for one of the page's. */
function forgetSource(node: Nodes): void {
  delete node.data?.source;
  if ('children' in node) for (const child of node.children) forgetSource(child);
}

function unwantedIn(page: Page, rules: string[]): Omission[] {
  const ruled = rules.flatMap((selector) => {
    try {
      return select(page, selector);
    } catch {
      // The page's own conversion warns of it.
      return [];
    }
  });
  const found: Omission[] = ruled.map((node) => ({ node, reason: 'rule' }));
  for (const node of page.elements) {
    if (node.hidden && node.size > 0 && !node.parent?.hidden && !closest(node, ({ construct }) => construct === 'math'))
      found.push({ node, reason: 'hidden' });
    else if (!node.hidden && isCommand(page, node)) found.push({ node, reason: 'controls' });
  }
  return found;
}

/** No scorer sees a part, so a button that only names an action is left out here. */
function isCommand(page: Page, element: PageElement): boolean {
  if ((element.tag !== 'button' && element.role !== 'button') || element.size === 0 || element.size > 24) return false;
  const isTitle =
    attribute(element, 'aria-expanded') !== null || closest(element, (outer) => headingLevel(outer) > 0, 3);
  const isInSentence = element.parent?.children.some((node) => isText(node) && node.size > 0);
  return !isTitle && !isInSentence && ACTS.test(textIn(page, element));
}
