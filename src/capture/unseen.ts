// Sections that fade in when they are seen: each is brought into view, and read if it shows.
import { type Content, place } from '../page/captured.ts';
import type { ScrollGap } from '../page/gaps/gap.ts';
import { Changes } from './changes.ts';
import { ancestorsOf } from './dom.ts';
import { endMotion } from './press.ts';
import { closing, readPart } from './read.ts';
import type { Task } from './task.ts';
import { saveScroll } from './view.ts';

const FADE_MS = 800;
/** After so many in a row have stayed unseen, the rest are hidden text too. */
const MOST_DUDS = 2;

const isOpaque = (element: Element): boolean => Number(getComputedStyle(element).opacity) > 0.5;

export async function collectUnseen({ element, unseen = [] }: ScrollGap, task: Task): Promise<void> {
  const { run, captured } = task;
  const restore = saveScroll(ancestorsOf(element.dom));
  const contents = new Map<Element, Content>();
  let duds = 0;
  try {
    for (const [done, { dom }] of unseen.entries()) {
      captured.closed.add(dom);
      if (run.isOver || duds === MOST_DUDS) continue;
      run.report({ unit: 'sections', done, total: unseen.length });
      if (!isOpaque(dom)) dom.scrollIntoView({ block: 'center', behavior: 'instant' });
      await run.until(() => isOpaque(dom) || dom.getAnimations().length > 0, FADE_MS);
      for (const animation of dom.getAnimations())
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      const hasShown = await run.until(() => isOpaque(dom), 0);
      duds = hasShown ? 0 : duds + 1;
      if (hasShown) contents.set(dom, readPart(dom, task, closing()).write(dom));
    }
  } finally {
    restore();
  }
  // What was in view may have faded out meanwhile, and has to come back.
  const { body } = element.dom.ownerDocument;
  const changes = new Changes(body);
  await run.frame();
  await run.frame();
  await changes.quiet(run);
  changes.close();
  await endMotion(body, run);
  // What stays in sight is better judged with the rest of the page.
  for (const [dom, content] of contents)
    if (getComputedStyle(dom).opacity !== '1') place(captured, dom, 'instead', content);
}
