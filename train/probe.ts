// Runs in the browser: the engine's own steps, up to the point where it needs weights.
import type { PageBlock } from '../src/page/blocks.ts';
import { locate } from '../src/page/locate/index.ts';
import { claimsOf } from '../src/page/metadata/claims.ts';
import { readPage } from '../src/page/read.ts';
import { gatherEvidence } from '../src/page/score/model.ts';
import { type Head, readHead } from '../src/page/snapshot/head.ts';
import type { Page } from '../src/page/snapshot/nodes.ts';
import type { Truth } from './corpus.ts';
import { labelLines } from './labels.ts';
import { seededBy } from './random.ts';
import type { Example } from './sample.ts';
import { estrangeWords, shorten, stripNames } from './variants.ts';

const SHORT_WEIGHT = 0.3;
const BARE_WEIGHT = 0.2;
/** Most labelled pages are articles, which are the easy ones. */
const OTHER_PAGE_WEIGHT = 1.5;
/** The shares of the bare variants that are also shortened, that are in an unknown language, and that have no address. */
const BARE_AND_SHORT = 0.4;
const BARE_AND_FOREIGN = 0.6;
const BARE_AND_SAVED = 0.5;
const RUNNING_TEXT = /article|forum|documentation/;

/** The page itself, and then its variants. */
function examplesOf(page: Page, blocks: PageBlock[], head: Head, truth: Truth): Example[] {
  const pageWeight = truth.mainText === undefined || truth.type.includes('article') ? 1 : OTHER_PAGE_WEIGHT;
  function read(shown: { blocks: PageBlock[]; mainText: string | undefined }, weight: number, url = truth.url) {
    const location = locate(page, shown.blocks, claimsOf(head, url));
    const evidence = gatherEvidence(location);
    const texts = location.lines.map(({ block }) => block.text);
    const templates = evidence.structure.lines.map(({ template }) => template);
    const { targets, weights } = labelLines({ ...truth, mainText: shown.mainText }, texts, templates);
    const atoms = location.lines.map(({ block }) => block.kind !== 'text');
    const isVariant = weight < 1;
    const example = { isVariant, targets, weights: weights.map((own) => own * weight * pageWeight), evidence, atoms };
    return { location, example: { ...example, texts: isVariant ? [] : texts } };
  }

  const random = seededBy(truth.name);
  const whole = { blocks, mainText: truth.mainText };
  const { location, example } = read(whole, 1);
  const main = location.lines.filter((line) => (example.targets[line.index] ?? 0) > 0.5 && line !== location.titleLine);
  const short =
    truth.mainText && RUNNING_TEXT.test(truth.type)
      ? shorten(blocks, location.lines, example.evidence.structure.lines, main, random)
      : undefined;
  const examples = short ? [example, read(short, SHORT_WEIGHT).example] : [example];
  stripNames(page, random);
  const bare = read(
    short && random() < BARE_AND_SHORT ? short : whole,
    BARE_WEIGHT,
    random() < BARE_AND_SAVED ? '' : truth.url,
  ).example;
  if (random() < BARE_AND_FOREIGN) estrangeWords(bare.evidence.structure.lines);
  return [...examples, bare];
}

/** The examples as JSON, with their rows in base64. */
export function probe(document: Document, truth: Truth): string {
  const { page, blocks } = readPage(document, {}, []);
  return JSON.stringify(examplesOf(page, blocks, readHead(page), truth), (key, value) =>
    key === 'rows' ? btoa(Array.from<number, string>(value, (byte) => String.fromCharCode(byte)).join('')) : value,
  );
}
