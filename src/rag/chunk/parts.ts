import type { Root, RootContent } from 'mdast';
import { outline } from '../outline.ts';
import type { Part, Step } from './draft.ts';

/**
 * One part for each section, except that a heading with nothing but subsections is left to their paths.
 * `shorten` keeps a title within its share of a chunk; a heading that it cuts is written whole in the text.
 */
export function partsOf(tree: Root, shorten: (title: string, above: string[]) => string): Part[] {
  const sections = outline(tree);
  const paths: Step[][] = [];
  const parts: Part[] = [];
  let opens = 0;
  for (const { id, parent, heading, title, blocks } of sections) {
    const path = [...(paths[parent ?? -1] ?? [])];
    const own: RootContent[] = blocks.filter(({ type }) => type !== 'heading' && type !== 'thematicBreak');
    if (heading) {
      const short = shorten(
        title,
        path.map((step) => step.title),
      );
      if (short !== title) own.unshift({ type: 'paragraph', children: heading.children });
      const children = short === title ? heading.children : [{ type: 'text' as const, value: short }];
      path.push({ title: short, heading: { ...heading, children } });
      opens++;
    }
    paths.push(path);
    if (own.length === 0 && (!heading || sections[id + 1]?.parent === id)) continue;
    parts.push({ path, opens, blocks: own });
    opens = 0;
  }
  return parts;
}
