// A sentence amid the main text that is set like its paragraphs is one of them, whatever it says.
import { type Line, linkShare } from '../../locate/outline.ts';
import { type Structure, settingOf } from '../features/structure.ts';
import type { Decision } from '../verdict.ts';
import { isSentence } from './companions.ts';
import { NOISE, type Outsider } from './kept.ts';

/** A setting that carries this share of the kept prose is the page's paragraph. */
const MAIN_SETTING = 0.25;

export const isSentenceAmidText = ({ line, before, after }: Outsider): boolean =>
  before !== undefined &&
  after !== undefined &&
  line.words > 0 &&
  !line.echoes &&
  isSentence(line) &&
  linkShare(line) < 0.5;

export function keepParagraphs(
  outsiders: Outsider[],
  lines: Line[],
  structure: Structure,
  decisions: Decision[],
): void {
  const carried = new Int32Array(lines.length);
  let total = 0;
  for (let index = 0; index < lines.length; index++) {
    if (decisions[index] !== 'keep') continue;
    const line = lines[index] as Line;
    const setting = settingOf(line, structure);
    carried[setting] = (carried[setting] as number) + line.prose;
    total += line.prose;
  }
  for (const outsider of outsiders) {
    const isSetAlike = (carried[settingOf(outsider.line, structure)] as number) > MAIN_SETTING * total;
    if (isSetAlike && !(outsider.marks & NOISE) && isSentenceAmidText(outsider))
      decisions[outsider.line.index] = 'keep';
  }
}
