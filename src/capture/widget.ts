// What lists, grids and editors share: getting one into view, and leaving it as it was.
import type { ScrollGap } from '../page/gaps/gap.ts';
import { type Warning, warning } from '../page/warnings.ts';
import { Changes } from './changes.ts';
import { ancestorsOf, follow } from './dom.ts';
import type { Run } from './run.ts';
import { type Scroller, scrollerOf } from './scroller.ts';
import type { Swept } from './sweep.ts';
import { saveScroll } from './view.ts';

export interface Live {
  root(): Element;
  track(): Element;
  scroller: Scroller;
  changes: Changes;
  isWindowed: boolean;
}

export async function withWidget(gap: ScrollGap, run: Run, collect: (live: Live) => Promise<void>): Promise<void> {
  const [findRoot, findTrack] = [follow(gap.element.dom), follow(gap.track.dom)];
  const scroller = scrollerOf(gap.track.dom);
  const { frame } = scroller;
  const { top, bottom } = (scroller.isPage ? gap.track.dom : frame).getBoundingClientRect();
  // Where the page itself scrolls through the widget, the sweep finds its own way back.
  const isAway = scroller.isPage ? bottom < 0 || top > innerHeight - 100 : true;
  const restore = saveScroll(isAway ? ancestorsOf(frame).slice(scroller.isPage ? 0 : 1) : []);
  const changes = new Changes(gap.element.dom.parentNode ?? gap.element.dom);
  try {
    // Widgets draw only the part of themselves that is on the screen.
    if (
      !scroller.isPage &&
      Math.min(bottom, innerHeight) - Math.max(top, 0) < 0.6 * Math.min(bottom - top, innerHeight)
    ) {
      frame.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      await changes.quiet(run);
    }
    await collect({
      root: () => findRoot() ?? gap.element.dom,
      track: () => findTrack() ?? gap.track.dom,
      scroller,
      changes,
      isWindowed: gap.isWindowed,
    });
  } finally {
    changes.close();
    restore();
  }
}

export function endNotes({ start, end }: Swept<unknown>): { before: Warning[]; after: Warning[] } {
  return {
    before: start === 'whole' ? [] : [warning('earlier-content')],
    after: end === 'whole' ? [] : [warning(end === 'endless' ? 'endless-feed' : 'later-content')],
  };
}
