import type { Heading, Paragraph, RootContent } from 'mdast';
import type { Inline } from '../../document/tree.ts';

/** One step of a heading path. */
export interface Step {
  title: string;
  heading: Heading;
}

/** Blocks of one section. */
export interface Part {
  /** From the outermost section to this one. Parts share the steps that their sections share. */
  path: Step[];
  /** How many of the last steps have their heading right before this part in the document. */
  opens: number;
  blocks: RootContent[];
}

/** What will be one chunk. */
export type Draft = Part[];

const NOT_IN_TITLE = new Set<Inline['type']>(['link', 'image', 'footnoteReference']);

function sharedPath(draft: Draft): Step[] {
  return draft.reduce((shared, { path }) => shared.filter((step, at) => step === path[at]), draft[0]?.path ?? []);
}

export function hasText(draft: Draft): boolean {
  return draft.some(({ blocks }) => blocks.length > 0);
}

/** The line that opens a chunk. A heading's links and notes are written only in the chunk where its section starts. */
export function pathLine(draft: Draft, title: string): Paragraph[] {
  const [first] = draft;
  const opened = first ? first.path.length - first.opens : 0;
  const steps = lineSteps(draft).map((step, at): Inline[] =>
    at >= opened && step.heading.children.some(({ type }) => NOT_IN_TITLE.has(type))
      ? step.heading.children
      : [{ type: 'text', value: step.title }],
  );
  if (title && title !== lineSteps(draft)[0]?.title) steps.unshift([{ type: 'text', value: title }]);
  const children = steps.flatMap((step, at): Inline[] => (at > 0 ? [{ type: 'text', value: ' > ' }, ...step] : step));
  return children.length > 0 ? [{ type: 'paragraph', children }] : [];
}

/** The steps of the opening line. Headings with no text under them are the chunk's text instead. */
export function lineSteps(draft: Draft): Step[] {
  const shared = sharedPath(draft);
  return draft.length === 1 && !hasText(draft) ? shared.slice(0, -1) : shared;
}

/** The blocks below the opening line, with the headings that it leaves out. */
export function body(draft: Draft): RootContent[] {
  let written = lineSteps(draft);
  const top = written.length;
  const asText = !hasText(draft);
  return draft.flatMap(({ path, blocks }) => {
    const headings = path.flatMap(({ heading }, at): RootContent[] => {
      if (path[at] === written[at]) return [];
      const depth = Math.min(at - top + 2, 6) as Heading['depth'];
      return [asText ? { type: 'paragraph', children: heading.children } : { ...heading, depth }];
    });
    written = path;
    return [...headings, ...blocks];
  });
}
