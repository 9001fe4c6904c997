import { JSDOM } from 'jsdom';
import { analyze, render } from '../../src/convert.ts';
import { locate } from '../../src/page/locate/index.ts';
import { readPage } from '../../src/page/read.ts';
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

const documentOf = (body, title = `${TITLE} - Harbour News`) =>
  new JSDOM(`<!doctype html><title>${title}</title><body>${body}`, { url: 'https://example.test/' }).window.document;

export function judged(body, title) {
  const analysis = analyze(documentOf(body, title));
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

export function located(body, claims = {}) {
  const { page, blocks, constructs } = readPage(documentOf(body), {}, []);
  return { page, location: locate(page, blocks, { ...NO_CLAIMS, ...claims }, constructs.threads) };
}

/** Stands in a model that likes only the filler paragraphs, so that all else is the work of a policy. `likes` may give a score. */
export function byPolicies(body, likes = (text) => text.startsWith('In week'), claims = {}) {
  const { page, location } = located(body, claims);
  const scores = Float32Array.from(location.lines, ({ block }) => Math.min(Math.max(likes(block.text), 0.01), 0.95));
  const { verdicts, isUnsure } = judge(page, location, structureOf(location), scores);
  const verdictsOn = (text) => verdicts.filter((_, index) => location.lines[index].block.text.includes(text));
  return {
    isUnsure,
    on: (text) => verdictsOn(text)[0].decision,
    reasonOn: (text) => verdictsOn(text)[0].reason,
    causeOn: (text) => verdictsOn(text)[0].cause,
    onLast: (text) => verdictsOn(text).at(-1).decision,
  };
}
