import { MathMLToLaTeX } from 'mathml-to-latex';

/** Empty where the MathML cannot be converted. */
export function mathmlToTex(mathml: string): string {
  try {
    // HTML's serializer writes this one entity that XML does not know.
    return MathMLToLaTeX.convert(mathml.replaceAll('&nbsp;', ' '))
      .replace(/[\u2061-\u2064]/g, '')
      .trim();
  } catch {
    return '';
  }
}

export const mathElement = (name: string, ...children: string[]): string => `<${name}>${children.join('')}</${name}>`;

/** A token for the given text, of the kind that its characters suggest. */
export function mathToken(text: string): string {
  const name = /^[\d.]+$/.test(text) ? 'mn' : /^\p{L}+$/u.test(text) ? 'mi' : /\p{L}/u.test(text) ? 'mtext' : 'mo';
  return text.trim() ? mathElement(name, text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')) : '';
}
