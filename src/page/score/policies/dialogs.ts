import type { Box } from '../../locate/boxes.ts';
import { Mark } from '../../locate/landmarks.ts';
import { isControl, type Line, linkShare } from '../../locate/outline.ts';
import { attribute } from '../../snapshot/dom.ts';
import type { PageElement } from '../../snapshot/nodes.ts';
import { closest } from '../../snapshot/query.ts';
import { atMostDoubt, drop, keep, type Policy, type Scored, verdictOn } from '../policy.ts';

const CONSENT = /accept|agree|allow|akzeptier|zustimm|同意|接受/i;
const OFFER = /cookie|newsletter|subscri|sign (?:up|in)|log ?in|订阅|登录/i;
/** A shop keeps its product's description in a drawer that it calls a dialog. */
const LIKELY = 0.5;
const SHORTEST_TEXT = 15;

/**
 * Consent banners and dialogs go, unless they hold the title or the densest text. A dialog of prose stays if the page
 * behind it is switched off, since that is what the reader is looking at.
 */
export const dialogs: Policy = (scored) => {
  const { boxes, lines, core, titleLine } = scored;
  const partsMarked = (mark: number) =>
    (core.zone | (titleLine?.zone ?? 0)) & mark
      ? []
      : boxes.filter(({ zone, parent }) => zone & mark & ~(parent?.zone ?? 0));
  const linesIn = ({ start, end }: Box) => lines.slice(start, end);
  // A manual's section on cookies has the same name, but no button to accept them.
  const asksConsent = (line: Line) => line.zone & Mark.dialog || (isControl(line) && CONSENT.test(line.block.text));
  const isText = (line: Line) => !isControl(line) && linkShare(line) < 0.5;
  const banners = partsMarked(Mark.cookie)
    .map(linesIn)
    .filter((part) => part.some(asksConsent));
  return [
    drop(banners.flat(), 'cookie'),
    ...partsMarked(Mark.dialog).flatMap((box) => {
      const part = linesIn(box);
      const text = part.filter(isText);
      const isOffer = () => box.zone & Mark.signup || part.some(({ block }) => OFFER.test(block.text));
      if (box.prose >= SHORTEST_TEXT && isInFront(box, scored) && !isOffer()) return keep(text);
      const likely = new Set(text.filter((line) => verdictOn(line, scored).score > LIKELY));
      return [
        atMostDoubt([...likely], 'dialog'),
        drop(
          part.filter((line) => !likely.has(line)),
          'dialog',
        ),
      ];
    }),
  ];
};

const isOff = (element: PageElement): boolean =>
  attribute(element, 'inert') !== null || attribute(element, 'aria-hidden') === 'true';

const isInFront = ({ elements }: Box, { core }: Scored): boolean =>
  closest(core.elements.at(-1) as PageElement, isOff) !== undefined && !closest(elements.at(-1) as PageElement, isOff);
