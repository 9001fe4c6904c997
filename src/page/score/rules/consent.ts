// A consent banner that is no dialog. A manual's section on cookies has the same name, but no button to accept them.
import type { Box } from '../../locate/boxes.ts';
import type { Location } from '../../locate/index.ts';
import { Mark } from '../../locate/landmarks.ts';
import type { Line } from '../../locate/outline.ts';
import { isControl } from './noise.ts';

const CONSENT = /accept|agree|allow|akzeptier|zustimm|同意|接受/i;

export function findConsentBanners({ lines, core, titleLine }: Location): Line[] {
  const banners = new Set<Box>();
  if ((core.zone | (titleLine?.zone ?? 0)) & Mark.cookie) return [];
  for (const line of lines) {
    if (!(line.zone & Mark.cookie) || !isControl(line) || !CONSENT.test(line.block.text)) continue;
    let { box } = line;
    while (box.parent && box.parent.zone & Mark.cookie) box = box.parent;
    banners.add(box);
  }
  return [...banners].flatMap(({ start, end }) => lines.slice(start, end));
}
