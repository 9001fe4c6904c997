// Recordings, frames and other objects, whose content is not in the page.
import { wordFor } from '../language.ts';
import { attribute, firstSource } from '../snapshot/dom.ts';
import type { PageElement } from '../snapshot/nodes.ts';
import { squash } from '../snapshot/query.ts';
import { isSeen } from '../snapshot/seen.ts';
import type { Context, Handler } from './context.ts';
import type { Flow } from './flow.ts';
import { resolveUrl } from './link.ts';

/** A recording that the reader can play becomes a link; the rest is listed. */
export const embed: Handler = (element, flow, context) => {
  const { tag } = element;
  if (element.size > 0) context.visitChildren(element, flow);
  else if (context.included[element.index] && isSeen(context.page, element)) {
    const source = attribute(element, tag === 'object' ? 'data' : 'src') || firstSource(element);
    const isPlayable = source !== '' && attribute(element, 'controls') !== null;
    if (isPlayable || !context.omit(element, 'embed')) writeLink(element, source, flow, context);
  }
};

function writeLink(element: PageElement, source: string, flow: Flow, context: Context): void {
  const { tag } = element;
  const kind = wordFor(context.page, tag === 'video' || tag === 'audio' ? tag : 'embed');
  const name = squash(attribute(element, 'aria-label') || attribute(element, 'title') || '');
  const words = name ? `${kind}: ${name}` : kind;
  if (source) flow.marked({ type: 'link', url: resolveUrl(source, element, context) }, () => flow.text(words));
  else flow.text(`[${words}]`);
}
