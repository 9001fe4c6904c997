// Stage 3: turns the kept nodes into the document tree, one handler per construct.
import type { Block } from '../../document/tree.ts';
import type { Omission } from '../ledger.ts';
import { tickOf } from '../snapshot/fields.ts';
import { generatedReader } from '../snapshot/generated.ts';
import { loadsTexRenderer } from '../snapshot/head.ts';
import { lookReader } from '../snapshot/looks.ts';
import { contains, headingLevel, isElement, isText, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { isUnsent } from '../thread/composer.ts';
import { writeThread } from '../thread/label.ts';
import { writeTyped } from '../thread/typed.ts';
import type { Warning } from '../warnings.ts';
import { callout, citation, quote } from './callout.ts';
import { chip } from './citation.ts';
import { code, inlineCode } from './code.ts';
import type { Context, Handler, Scope, Sources } from './context.ts';
import { control, summary } from './control.ts';
import { definitionList } from './definition-list.ts';
import { embed } from './embed.ts';
import { field, gauge, tick } from './field.ts';
import { looseItem } from './flat-list.ts';
import { Flow } from './flow.ts';
import { footnoteDefinition, footnoteReference, inlineNote, isReferredTo, marksOfInlineNotes } from './footnote.ts';
import { fraction } from './fraction.ts';
import { writeGenerated } from './generated.ts';
import { heading } from './heading.ts';
import { drawing, image, namedIcon } from './image.ts';
import { bold, inlineQuote, isLigatureIcon, italic, rubyText, span, struck, subscript, superscript } from './inline.ts';
import { link } from './link.ts';
import { list } from './list.ts';
import { formula } from './math.ts';
import { rating } from './rating.ts';
import { leaveGap, spaceBefore } from './spacing.ts';
import { table } from './table.ts';
import { tabPanel } from './tabs.ts';
import { text } from './text.ts';
import { isTextLayer, textLayer } from './text-layer.ts';

const nothing: Handler = () => {};

const BY_TAG = new Map<string, Handler>(
  Object.entries({
    a: link,
    b: bold,
    strong: bold,
    i: italic,
    em: italic,
    s: struck,
    del: struck,
    strike: struck,
    span,
    font: span,
    sup: superscript,
    sub: subscript,
    q: inlineQuote,
    rt: rubyText,
    rp: nothing,
    code: inlineCode,
    kbd: inlineCode,
    samp: inlineCode,
    tt: inlineCode,
    img: image,
    svg: drawing,
    video: embed,
    audio: embed,
    iframe: embed,
    object: embed,
    embed,
    canvas: embed,
    ul: list,
    ol: list,
    menu: list,
    dl: definitionList,
    blockquote: quote,
    cite: citation,
    summary,
    button: control,
    select: field,
    input: field,
    textarea: field,
    progress: gauge,
    meter: gauge,
    br: (_, flow) => flow.lineBreak(),
    hr: (_, flow) => flow.block({ type: 'thematicBreak' }),
  } satisfies Record<string, Handler>),
);

const BY_CONSTRUCT = { code, table, math: formula, callout } satisfies Record<string, Handler>;

function handlerFor(element: PageElement, flow: Flow, context: Context): Handler | undefined {
  if (element.construct) return BY_CONSTRUCT[element.construct];
  if (headingLevel(element) > 0) return heading;
  if (isUnsent(element, context) && context.omit(element, 'draft')) return nothing;
  if (element.tag === 'div' && isTextLayer(context.page, element)) return textLayer;
  if (element.role === 'list') return list;
  if (tickOf(element)) return tick;
  const drawn =
    rating(element, context) ??
    fraction(element, context) ??
    chip(element, flow, context) ??
    namedIcon(element, flow, context);
  if (!drawn && isLigatureIcon(element) && context.omit(element)) return nothing;
  return drawn ?? BY_TAG.get(element.tag) ?? (element.breaksLine ? looseItem(element, context) : undefined);
}

export interface Labelled {
  blocks: Block[];
  omitted: Omission[];
}

/** Each top-level block gets the index of the node it came from as `data.source`. */
export function label(sources: Sources, scope: Scope, warnings: Warning[], start = sources.page.root): Labelled {
  const { page, footnotes } = sources;
  const { included } = scope;
  const omitted: Omission[] = [];
  const unwritten = new Set(
    [...(scope.restored ?? [])]
      .filter(isElement)
      .filter(({ index, hidden, parent }) => hidden && !parent?.hidden && included[index]),
  );
  const hasPairs = footnotes.inline.size + footnotes.references.size + page.tabLabels.size > 0;
  let rendersTex: boolean | undefined;
  let source: PageNode = start;

  function visit(node: PageNode, flow: Flow): void {
    // White space and rules belong to no block; they go with the content around them.
    if (
      !included[node.index] &&
      (node.block >= 0 || node.hidden || (node.end > node.index + 1 && (node.size > 0 || node.tag !== 'svg')))
    ) {
      if (!isText(node) && !node.hidden) leaveGap(node, flow);
      return;
    }
    if (context.taken.has(node)) return;
    if (isText(node)) {
      if (flow === top) source = node;
      if (!writeTyped(node, flow, context)) text(node, flow, context);
    } else visitElement(node, flow);
  }

  function visitElement(element: PageElement, flow: Flow): void {
    if (flow === top) source = element;
    unwritten.delete(element);
    const insertion = scope.insertions?.get(element);
    if (insertion) insertion(flow, () => place(element, flow));
    else place(element, flow);
  }

  function place(element: PageElement, flow: Flow): void {
    if (hasPairs && footnotes.copies.has(element) && !scope.clipped && context.omit(element, 'copy')) return;
    if (hasPairs && footnotes.inline.has(element)) {
      inlineNote(element, flow, context);
      return;
    }
    const endsLine = element.breaksLine && element.construct !== 'math';
    if (endsLine) flow.endParagraph();
    else spaceBefore(page, element, flow);

    if (!hasPairs) write(element, flow);
    else if (footnotes.references.has(element)) footnoteReference(element, flow, context);
    else if (footnotes.definitions.has(element)) footnoteDefinition(element, flow, context, write);
    else if (page.tabLabels.has(element)) tabPanel(element, flow, context, write);
    else write(element, flow);

    if (endsLine) flow.endParagraph();
  }

  function write(element: PageElement, flow: Flow): void {
    if (!writeThread(element, flow, context, writeOwn)) writeOwn(element, flow);
  }

  function writeOwn(element: PageElement, flow: Flow): void {
    const handler = handlerFor(element, flow, context);
    if (handler) handler(element, flow, context);
    else context.visitChildren(element, flow);
    // A handler may pass over what is hidden in its element, so what the user restored there follows it.
    if (handler && unwritten.size > 0)
      for (const part of unwritten) if (contains(element, part)) visitElement(part, flow);
  }

  const unwrittenLabels = new Set([...page.tabLabels].flatMap(([panel, tab]) => (included[panel.index] ? tab : [])));
  const writtenNotes = [...footnotes.definitions.values()].filter((note) => isReferredTo(note, included));
  const spoken = [
    ...unwrittenLabels,
    ...writtenNotes.flatMap(({ markers }) => markers),
    ...marksOfInlineNotes(sources, included),
  ];
  const context: Context = {
    ...sources,
    ...scope,
    warnings,
    origin: /^https?:\/\/[^/?#]+/.exec(sources.baseUrl)?.[0],
    endnotes: [],
    unwrittenLabels,
    omit(node, reason = 'controls') {
      const isOmitted = !scope.restored?.has(node);
      if (isOmitted) omitted.push({ node, reason });
      return isOmitted;
    },
    isCut: ({ block }) => scope.clipped !== undefined || scope.cutBlocks?.has(block) === true,
    taken: new Set([...spoken.filter((node) => !scope.restored?.has(node)), ...(scope.dropped ?? [])]),
    rendersTex: () => {
      rendersTex ??= loadsTexRenderer(page);
      return rendersTex;
    },
    lookOf: lookReader(page),
    generated: page.hasLayout ? generatedReader(page) : () => '',
    visit,
    visitChildren(element, flow) {
      const { children } = element;
      const look = included[element.index] ? context.lookOf(element) : undefined;
      if (look?.before) writeGenerated(element, '::before', flow, context);
      for (let index = 0; index < children.length; index++) visit(children[index] as PageNode, flow);
      if (look?.after) writeGenerated(element, '::after', flow, context);
    },
    blocksIn(element, marks) {
      const flow = new Flow(marks);
      context.visitChildren(element, flow);
      return flow.blocks;
    },
  };

  const top = new Flow([], (block) => {
    block.data ??= {};
    block.data.source = source.index;
  });
  visitElement(start, top);
  for (const note of context.endnotes) top.block(note);
  for (const tab of unwrittenLabels) context.omit(tab);
  return { blocks: top.blocks, omitted };
}
