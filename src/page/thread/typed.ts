// What someone types into a message is shown as typed. Markdown keeps indentation only in code.
import { preservesSpace } from '../code/typeface.ts';
import type { Context } from '../label/context.ts';
import type { Flow } from '../label/flow.ts';
import { text } from '../label/text.ts';
import type { PageElement, PageText } from '../snapshot/nodes.ts';
import { Part } from './post.ts';

const INDENTED = /^(?:[ \u00a0]{2}|\t)[^\S\n]*\S/m;
/** A fenced listing, or else lines up to an empty one that nothing indented follows. */
const PASSAGE =
  /^```([\w+#.-]*)[^\S\n]*\n((?:(?!```).*\n)*)```[^\S\n]*$|^.*\S.*(?:\n(?!```).*\S.*|\n(?:[^\S\n]*\n)+(?:[ \u00a0]{2}|\t).*)*/gm;

/** Writes a post's text if it has indented or fenced lines; false otherwise. */
export function writeTyped(node: PageText, flow: Flow, context: Context): boolean {
  if (context.constructs.threads.parts[node.index] !== Part.body) return false;
  const value = context.clipped?.get(node) ?? node.text;
  const isLaidOut = value.includes('\n') && (INDENTED.test(value) || value.includes('```'));
  if (!isLaidOut || !preservesSpace(context.page, node.parent as PageElement)) return false;
  const prose = (part: string) => text(node, flow, { ...context, clipped: new Map([[node, part]]) });
  let written = 0;
  for (const { index, 0: passage, 1: lang, 2: fenced } of value.matchAll(PASSAGE)) {
    if (fenced === undefined && !INDENTED.test(passage)) continue;
    prose(value.slice(written, index));
    flow.block({ type: 'code', lang: lang || null, value: (fenced ?? passage).trimEnd().replaceAll('\u00a0', ' ') });
    written = index + passage.length;
  }
  prose(value.slice(written));
  return true;
}
