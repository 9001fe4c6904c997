// A deck that draws one slide at a time: back to its first, on to its last, and back to the user's.

import { plainText } from '../document/text.ts';
import { type Content, joinContents, place } from '../page/captured.ts';
import { deckControls } from '../page/gaps/folds/decks.ts';
import type { FoldGap } from '../page/gaps/gap.ts';
import { noted } from '../page/gaps/notes.ts';
import type { Page } from '../page/snapshot/nodes.ts';
import { warning } from '../page/warnings.ts';
import { Changes } from './changes.ts';
import { follow, textOf } from './dom.ts';
import { press } from './press.ts';
import { closing, readPart } from './read.ts';
import type { Task } from './task.ts';

const TURN_MS = 700;
const COUNTER = /^\d+ ?(?:\/|of) ?\d+$/;

export async function collectDeck({ element }: FoldGap, page: Page, task: Task): Promise<void> {
  const { run, captured } = task;
  const { next, previous } = deckControls(page, element);
  if (!next || !previous) return;
  const [findDeck, findNext, findPrevious] = [element, next, previous].map(({ dom }) => follow(dom));
  const deck = () => findDeck?.() ?? element.dom;
  const changes = new Changes(deck());
  const home = textOf(deck());

  async function turn(direction: number): Promise<boolean> {
    const [button, before] = [(direction > 0 ? findNext : findPrevious)?.(), textOf(deck())];
    if (!button || button.matches(':disabled, [aria-disabled="true"]')) return false;
    press(button);
    const hasTurned = await run.until(() => textOf(deck()) !== before, TURN_MS);
    await changes.quiet(run);
    return hasTurned;
  }

  function read(): Content {
    const drop = [...task.drop, 'button', '[role="button"]'];
    const content = readPart(deck(), { ...task, drop }, closing(deck())).write(deck());
    return { ...content, blocks: content.blocks.filter((block) => !COUNTER.test(plainText(block))) };
  }

  const slides = [read()];
  let offset = 0;
  const ends = { [-1]: false, 1: false };
  try {
    for (const direction of [1, -1] as const) {
      while (!ends[direction] && !run.isOver && slides.length < run.limits.items) {
        ends[direction] = !(await turn(direction)) && !run.isOver;
        if (ends[direction]) break;
        offset += direction;
        // A carousel comes round to where it began.
        if (textOf(deck()) === home) [offset, ends[1], ends[-1]] = [0, true, true];
        else if (direction > 0) slides.push(read());
        else slides.unshift(read());
        run.report({ unit: 'sections', done: slides.length });
      }
      while (offset !== 0 && (await turn(-Math.sign(offset)))) offset -= Math.sign(offset);
    }
  } finally {
    while (offset !== 0 && (await turn(-Math.sign(offset)))) offset -= Math.sign(offset);
    changes.close();
  }

  // A step may only add a point to the slide before it.
  const words = slides.map(({ blocks }) => blocks.map(plainText).join('\n'));
  const whole = slides.filter((_, at) => !words[at + 1]?.startsWith(`${words[at]}\n`));
  captured.closed.add(deck());
  place(
    captured,
    deck(),
    'instead',
    joinContents([...whole, noted(ends[1] && ends[-1] ? [] : [warning('other-slides')], task.isChinese)]),
  );
}
