// TeX source is not shown, so it can carry a sentence that its formula does not draw.
import { SENTENCE } from '../snapshot/concealment.ts';
import type { Page } from '../snapshot/nodes.ts';
import { rawText } from '../snapshot/query.ts';
import { type Finder, isMathml } from './find.ts';
import { isKatexDrawing, katexMathml } from './katex.ts';
import { mathmlMarkup } from './mathml.ts';

/** Comments, an array's columns, commands, and the arguments that name something and are not drawn. */
const UNDRAWN =
  /(?<!\\)%[^\n%]*\n|\{[clr| ]+\}|\\(?:begin|end|label|(?:eq)?ref|(?:text)?color|href|class|style|html[A-Z]\w+)\s*\{[^{}]*\}|\\[a-zA-Z]+/g;
/** Units such as `pt` are shorter. */
const WORDS = /[a-zA-Z]{3,}|[^\0-\x7f]/g;

/** The formula as it is drawn, in MathML, if its source holds a sentence more than that. */
export function renderingThatLacks(source: string, page: Page, within: Finder): string | undefined {
  const letters = source.length < SENTENCE ? 0 : (source.replace(UNDRAWN, ' ').match(WORDS)?.join('').length ?? 0);
  if (letters < SENTENCE) return undefined;
  const lacks = (drawn: string) => drawn !== '' && letters >= drawn.length + SENTENCE;
  const katex = within(isKatexDrawing);
  if (katex) return lacks(rawText(page, katex)) ? katexMathml(page, katex) : undefined;
  const math = within(isMathml);
  const markup = math ? mathmlMarkup(math) : '';
  return lacks(markup.replace(/<[^<>]*>/g, '')) ? markup : undefined;
}
