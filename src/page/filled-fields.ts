// The scorer sees labels but no values, so it takes a filled-in field amid the text for a control.
import type { Analysis } from './analysis.ts';
import type { PageBlock } from './blocks.ts';
import { blocksIn } from './ids.ts';
import { isWritten, Place } from './places.ts';
import { attribute } from './snapshot/dom.ts';
import { isDraft, isField, isFixed, labelOf, shownValue, tickOf, typeOf } from './snapshot/fields.ts';
import { contains, type PageElement } from './snapshot/nodes.ts';
import { closest, elementsOfKind } from './snapshot/query.ts';

const LONGEST_LABEL = 200;
const MOST_LABELS = 24;
const NO_CONTENT = /^(?:signup|cookie|dialog|advert|share|header|footer|navigation)$/;

const isLabel = ({ kind, first }: PageBlock): boolean =>
  kind === 'text' && !closest(first.parent, ({ tag, role }) => tag === 'button' || role === 'button', 3);

/** Keeps the labels of such fields, and returns the fields. */
export function keepFilledFields(analysis: Analysis, places: Uint8Array): PageElement[] {
  const { page, blocks, verdicts } = analysis;
  const fields = elementsOfKind(page, isField).filter((field) => !field.hidden && typeOf(field) !== 'hidden');
  const answered = new Set(fields.filter((field) => tickOf(field)?.isOn).map((field) => attribute(field, 'name')));

  // A box that holds the page's own address is there to share it.
  const withoutQuery = (url: string) => url.split(/[?#]/, 1)[0];
  const isOwnAddress = (value: string) => withoutQuery(value) === withoutQuery(analysis.metadata.url);

  function isFilled(field: PageElement): boolean {
    const tick = tickOf(field);
    if (tick) return tick.isRadio ? answered.has(attribute(field, 'name')) : tick.isOn;
    const isNamed = isFixed(field) || (typeOf(field) !== 'email' && labelOf(page, field) !== undefined);
    const value = isNamed ? shownValue(page, field) : '';
    return value !== '' && !isOwnAddress(value) && !isDraft(page, field);
  }

  /** The nearest written block, if only labels stand in between. */
  function textFrom(start: number, step: number): PageBlock | undefined {
    for (let at = start; Math.abs(at - start) < MOST_LABELS; at += step) {
      const block = blocks[at];
      if (!block || isWritten(places[at])) return block;
      if (block.kind !== 'hidden' && (block.size - block.controlSize > LONGEST_LABEL || block.links > 1)) break;
    }
    return undefined;
  }

  let next = 0;
  const kept = fields.filter((field) => {
    while ((blocks[next]?.first.index ?? Infinity) < field.index) next++;
    const before = textFrom(next - 1, -1);
    const holder = before?.element.parent;
    return before && (textFrom(next, 1) || (holder?.parent && contains(holder, field))) && isFilled(field);
  });
  return kept.filter((field) => {
    const line = closest(field.parent, ({ breaksLine, size }) => breaksLine && size > field.size, 4);
    const legend = closest(field, ({ tag }) => tag === 'fieldset', 4)?.children.find(({ tag }) => tag === 'legend');
    const labels = [
      line && line.size - field.size <= LONGEST_LABEL ? line : field,
      legend ?? [],
      labelOf(page, field) ?? [],
    ].flat();
    const own = labels.flatMap((label) => blocksIn(analysis, label)).filter(isLabel);
    if (own.some(({ index }) => NO_CONTENT.test(verdicts[index]?.reason ?? ''))) return false;
    for (const { index } of own) if (places[index] === Place.out) places[index] = Place.main;
    return true;
  });
}
