// What is written for an element besides its own content, or in place of it: captured content, and notes of gaps.
import type { Analysis } from './analysis.ts';
import { type Captured, type CapturedPart, type Content, contentOf } from './captured.ts';
import { mainArea } from './gaps/area.ts';
import { type Area, type Gap, isFoldGap, isScrollGap } from './gaps/gap.ts';
import { findGaps } from './gaps/index.ts';
import { noted } from './gaps/notes.ts';
import { groupBy } from './group-by.ts';
import { blocksIn } from './ids.ts';
import type { Flow } from './label/flow.ts';
import { isChinese } from './language.ts';
import { isWritten, Place } from './places.ts';
import { contains, headingLevel, type PageElement } from './snapshot/nodes.ts';
import { closest } from './snapshot/query.ts';
import { type Warning, warning } from './warnings.ts';

/** `writeOwn` writes the element as the page has it. */
export type Insertion = (flow: Flow, writeOwn: () => void) => void;
export type Insertions = Map<PageElement, Insertion>;

export interface InsertionOptions {
  /** What `capture` collected from this page. */
  captured?: Captured | undefined;
}

export interface Plan {
  insertions: Insertions;
  /** The gaps that are left. */
  gaps: Gap[];
  /** What came with the content that has been written since this was last called. */
  takeReport(): Omit<Content, 'blocks'>;
}

export interface Setting {
  baseUrl: string;
  isChinese(): boolean;
  isWritten(element: PageElement): boolean;
}

const LONGEST_TITLE = 300;

/** Keeps the blocks that captured content stands for, and the title that it follows, by changing `places`. */
export function planPage(analysis: Analysis, places: Uint8Array, { captured }: InsertionOptions): Plan {
  if (analysis.selection) return { insertions: new Map(), gaps: [], takeReport: () => contentOf([]) };
  const shownIn = (element: PageElement) =>
    blocksIn(analysis, element).flatMap(({ kind, index }) => (kind === 'hidden' ? [] : index));
  const isRuledOut = (block: number) => places[block] === Place.ruledOut || places[block] === Place.outsideRoot;
  const parts = partsOf(analysis, captured).filter(([element, { instead }]) => {
    const blocks = shownIn(element);
    if (blocks.length > 0 && blocks.every(isRuledOut)) return false;
    for (const block of instead || element.size < LONGEST_TITLE ? blocks : [])
      if (!isRuledOut(block)) places[block] = Place.main;
    // A heading goes when nothing under it is kept, as nothing was of a row of closed sections.
    const above = analysis.blocks.slice(Math.max((blocks[0] ?? 0) - 3, 0), blocks[0] ?? 0);
    const heading = above.findLast(
      ({ element: own, kind }) => kind === 'text' && closest(own, (outer) => headingLevel(outer) > 0, 2),
    );
    if (heading && places[heading.index] === Place.out) places[heading.index] = Place.main;
    return true;
  });
  const { page } = analysis;
  if (page.hasLayout && page.document.readyState === 'loading' && places.some(isWritten)) {
    parts.push([page.root, { after: contentOf(noted([warning('later-content')], isChinese(page)).blocks) }]);
  }
  const planned = plan(mainArea(analysis, places), parts, captured?.closed, {
    baseUrl: analysis.baseUrl,
    isChinese: () => isChinese(analysis.page),
    isWritten: (element) => shownIn(element).some((block) => isWritten(places[block])),
  });
  // A note stands in the main text, so what it is a note on cannot be set aside.
  for (const element of planned.insertions.keys()) {
    for (const block of shownIn(element)) if (places[block] === Place.reference) places[block] = Place.doubtful;
  }
  return planned;
}

type Parts = [PageElement, CapturedPart][];

export function partsOf({ page }: Pick<Area, 'page'>, captured: Captured | undefined): Parts {
  return (captured?.parts.size ? page.elements.slice(1) : []).flatMap((element): Parts => {
    const part = captured?.parts.get(element.dom);
    return part ? [[element, part]] : [];
  });
}

export function plan(area: Area, parts: Parts, closed: Set<Element> | undefined, setting: Setting): Plan {
  const insertions: Insertions = new Map();
  const written: Content[] = [];
  function insert(element: PageElement, { before, instead, after }: CapturedPart): void {
    const inner = insertions.get(element);
    insertions.set(element, (flow, writeOwn) => {
      const write = (content: Content | undefined) => {
        if (content) written.push(content);
        // Later stages change the tree in place, and a part may be written again.
        for (const block of structuredClone(content?.blocks ?? [])) flow.block(block);
      };
      write(before);
      if (instead) write(instead);
      else if (inner) inner(flow, writeOwn);
      else writeOwn();
      write(after);
    });
  }

  for (const [element, part] of parts) insert(element, part);
  const replaced = parts.flatMap(([element, { instead }]) => (instead ? element : []));
  const gaps = findGaps(area, setting.baseUrl).filter(
    ({ element }) => !closed?.has(element.dom) && !replaced.some((outer) => contains(outer, element)),
  );
  for (const gap of gaps) for (const [element, part] of notesOf(gap, setting)) insert(element, part);

  function takeReport() {
    const contents = written.splice(0);
    return {
      warnings: summarise(contents.flatMap(({ warnings }) => warnings)),
      removed: contents.flatMap(({ removed }) => removed),
    };
  }
  return { insertions, gaps, takeReport };
}

function notesOf(gap: Gap, setting: Setting): Parts {
  const { element, kind } = gap;
  if (gap.before.length + gap.after.length === 0) return [];
  if (isScrollGap(gap) && element.size > 0 && !setting.isWritten(element)) return [];
  const [before, after] = [noted(gap.before, setting.isChinese()), noted(gap.after, setting.isChinese())];
  if (isScrollGap(gap) && gap.loader)
    return [
      [element, { before, after }],
      [gap.loader, { instead: contentOf([]) }],
    ];
  if (!isFoldGap(gap)) return [[element, { before, after }]];

  const line = lineOf(element);
  if (kind === 'more' && line.size === element.size) return [[element, { instead: after }]];
  // A title that is written needs no repeating in the note below it.
  if (kind === 'disclosure' && setting.isWritten(element))
    after.blocks = noted(
      gap.after.map((each) => ({ ...each, values: [''] })),
      setting.isChinese(),
    ).blocks;
  return [[line, { after }]];
}

/** Blocks cannot go inside a heading or a sentence, so they go after the line; in a table, into the cell. */
function lineOf(element: PageElement): PageElement {
  const isCell = (outer: PageElement | null) =>
    !outer?.parent || /^t[dh]$/.test(outer.tag) || /cell|header$/.test(outer.role);
  const line = closest(element, (outer) => outer.breaksLine || isCell(outer.parent)) ?? element;
  const isTitle = ({ tag }: PageElement) => /^(?:h\d|button|summary)$/.test(tag);
  const title = closest(line.parent, isTitle, 3) ?? line;
  return closest(title.parent, isTitle, 1) ?? title;
}

/** One warning of a kind says enough, except that each frame and table has its own facts. */
function summarise(warnings: Warning[]): Warning[] {
  const keyOf = ({ code, values }: Warning) =>
    code === 'folded-content' || code === 'canvas' ? code : `${code} ${values}`;
  return [...groupBy(warnings, keyOf).values()].map(([first]) => first as Warning);
}
