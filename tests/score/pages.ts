import { JSDOM } from 'jsdom';
import { analyze, render } from '../../src/convert.ts';
import { cutBlocks } from '../../src/page/blocks.ts';
import { locate } from '../../src/page/locate/index.ts';
import { structureOf } from '../../src/page/score/features/structure.ts';
import { judge } from '../../src/page/score/judge.ts';

const SENTENCES = [
  'The ferry leaves the north pier at seven, unless the harbour master has raised the storm flag during the night.',
  'Most passengers are commuters, and they know to stand on the left, where the wheelhouse keeps off the spray.',
  'A second boat was bought last spring, but it has spent more days in the yard than it has on the water.',
  'The council expects fares to cover about half of the cost, and pays the rest out of its parking income.',
  'Cyclists travel free in winter, which has doubled their number since the offer was first made three years ago.',
  'Nobody on the crew can remember a year with so much fog, or one in which the timetable was kept so well.',
];

export const TITLE = 'How the ferry keeps its timetable';

/** Paragraphs that differ from each other, as real ones do. */
export const prose = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => {
    const [first, second] = [(from + at) % 6, (from + 2 * at + 1) % 6].map((index) => SENTENCES[index]);
    return `<p>In week ${from + at + 1} we noted this. ${first} ${second}</p>`;
  }).join('');

export const links = (...labels) =>
  `<ul>${labels.map((label, at) => `<li><a href="/page/${at}">${label}</a></li>`).join('')}</ul>`;

export const MENU = links('Home', 'Routes', 'Fares', 'About us', 'Contact');

export const article = (middle = '') => `<article><h1>${TITLE}</h1>${prose(3)}${middle}${prose(3, 3)}</article>`;

export function judged(body, title = `${TITLE} - Harbour News`) {
  const { document } = new JSDOM(`<!doctype html><title>${title}</title><body>${body}`, {
    url: 'https://example.test/',
  }).window;
  const analysis = analyze(document);
  return {
    analysis,
    result: render(analysis),
    /** The verdict on the first block with this text, as in `keep` or `drop footer`. */
    on(text) {
      const block = analysis.blocks.find((each) => each.text.includes(text));
      if (!block) throw new Error(`No block has the text "${text}".`);
      const { decision, reason } = analysis.verdicts[block.index];
      return reason ? `${decision} ${reason}` : decision;
    },
  };
}

const NO_CLAIMS = { title: TITLE, summary: '', coauthors: [], statements: [] };

/** Stands in a model that likes only the filler paragraphs, so that all else is the work of a rule. `likes` may give a score. */
export function byRules(body, likes = (text) => text.startsWith('In week'), claims = {}) {
  const { page } = judged(body).analysis;
  // The analysis has divided the heads of posts, but the rules see them whole.
  const location = locate(page, cutBlocks(page), { ...NO_CLAIMS, ...claims });
  const scores = Float32Array.from(location.lines, ({ block }) => Math.min(Math.max(likes(block.text), 0.01), 0.95));
  const { decisions, reasons, isUnsure } = judge(page, location, structureOf(location), scores);
  const holding = (text) => location.lines.filter(({ block }) => block.text.includes(text));
  return {
    isUnsure,
    on: (text) => decisions[holding(text)[0]?.index],
    reasonOn: (text) => reasons[holding(text)[0]?.index],
    onLast: (text) => decisions[holding(text).at(-1)?.index],
  };
}
