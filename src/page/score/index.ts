// Stage 2: a verdict for every block.
import type { PageBlock } from '../blocks.ts';
import type { Location } from '../locate/index.ts';
import { Mark } from '../locate/landmarks.ts';
import type { Page } from '../snapshot/nodes.ts';
import type { Warning } from '../warnings.ts';
import type { Reason, Verdict } from './verdict.ts';

const NOISE: [number, Reason][] = [
  [Mark.cookie, 'cookie'],
  [Mark.dialog, 'dialog'],
  [Mark.breadcrumb, 'breadcrumb'],
  [Mark.contentinfo | Mark.footer, 'footer'],
  [Mark.nav, 'navigation'],
  [Mark.related, 'related'],
  [Mark.share, 'share'],
  [Mark.advert, 'advert'],
  [Mark.sidebar, 'sidebar'],
];

export function score(_page: Page, blocks: PageBlock[], location: Location, _warnings: Warning[]): Verdict[] {
  return blocks.map((block): Verdict => {
    if (block.kind === 'hidden') return { decision: 'drop', score: 0, reason: 'hidden' };
    const zone = location.zones[block.element.index] as number;
    const isBanner = zone & Mark.banner && !(zone & (Mark.main | Mark.article));
    const reason = NOISE.find(([marks]) => zone & marks)?.[1] ?? (isBanner ? 'header' : undefined);
    return reason ? { decision: 'drop', score: 0, reason } : { decision: 'keep', score: 1 };
  });
}
