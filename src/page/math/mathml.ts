import { MathMLToLaTeX } from 'mathml-to-latex';
import { attribute } from '../snapshot/dom.ts';
import { isText, type PageNode } from '../snapshot/nodes.ts';

const OVER: [RegExp, narrow: string, wide: string][] = [
  [/^(?:\\overline|[ˉ―‾¯_])$/, 'bar', 'overline'],
  [/^(?:\\sim|[˜~])$/, 'tilde', 'widetilde'],
  [/^(?:\\rightarrow|\\to|\u20d7)$/, 'vec', 'overrightarrow'],
  [/^(?:\\cdot|˙)$/, 'dot', 'dot'],
  [/^(?:\\cdot\\cdot|¨)$/, 'ddot', 'ddot'],
  [/^ˇ$/, 'check', 'check'],
  [/^˘$/, 'breve', 'breve'],
];

/** The converter writes some things in TeX that does not compile, or at needless length. */
const REPAIRS: [RegExp, string][] = [
  [/\\underset\{(?:\\overline|[ˉ―‾¯_])\}/g, '\\underline'],
  [/\\hdots/g, '\\cdots'],
  [/\\left([([|]|\\\{)\\right\.|\\left\.\\right([)\]|]|\\\})/g, '$1$2'],
  [/\\left\(([^()\\{}]*)\\right\)/g, '($1)'],
  [/\^\{(') ?('?) ?('?)\}/g, '$1$2$3'],
  [/(?<!\\)([%#])/g, '\\$1'],
];

/** Empty where the MathML cannot be converted. */
export function mathmlToTex(mathml: string): string {
  const plain = mathml
    .replace(/<mo[^>]*>(?:[\u2061-\u2064]|&#x206[1-4];)<\/mo>/g, '')
    .replace(/<mrow>(<mi>\w{2,}<\/mi>)(?:<mspace[^>]*>(?:<\/mspace>)?)?<\/mrow>/g, '$1')
    .replace(/>(′+|″)</g, (_, primes: string) => `>${primes === '″' ? "''" : "'".repeat(primes.length)}<`)
    .replace(/<mo[^>]*>mod<\/mo>/g, '<mi>mod</mi>');
  try {
    return repair(MathMLToLaTeX.convert(plain));
  } catch {
    return '';
  }
}

function repair(converted: string): string {
  let tex = converted.replace(/(?<!\\|\\text\w{0,2})\{ +/g, '{');
  tex = tex.replace(/\\overset\{([^{}]{1,12})\}(?=\{(\\?\w+\})?)/g, (whole, mark: string, oneSymbol?: string) => {
    const accent = OVER.find(([pattern]) => pattern.test(mark));
    return accent ? `\\${accent[oneSymbol ? 1 : 2]}` : whole;
  });
  for (const [pattern, replacement] of REPAIRS) tex = tex.replace(pattern, replacement);
  return tex.trim();
}

const ELEMENT =
  /^(?:m(?:ath|[inos]|text|space|row|frac|sqrt|root|style|padded|phantom|fenced|enclose|su[bp]|subsup|under|over|underover|multiscripts|prescripts|table|tr|labeledtr|td)|none|apply|c[in])$/;
const ATTRIBUTES = ['mathvariant', 'linethickness', 'accent', 'open', 'close', 'separators', 'notation', 'bevelled'];

const escapeXml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The element as MathML and nothing else: whatever HTML a page put inside is reduced to its text. */
export function mathmlMarkup(node: PageNode): string {
  if (isText(node)) return escapeXml(node.text);
  const name = node.tag.replace(/^\w+:/, '');
  if (name.startsWith('annotation')) return '';
  const content = node.children.map(mathmlMarkup).join('');
  if (!ELEMENT.test(name)) return content;
  const attributes = ATTRIBUTES.map((key) => {
    const value = attribute(node, key);
    return value === null ? '' : ` ${key}="${escapeXml(value)}"`;
  });
  return `<${name}${attributes.join('')}>${content}</${name}>`;
}

export function mathElement(name: string, ...parts: string[]): string {
  const children = parts.filter(Boolean);
  // The converter puts a row in parentheses when it takes a script, so a row of one is left out.
  return name === 'mrow' && children.length === 1 ? (children[0] as string) : `<${name}>${children.join('')}</${name}>`;
}

/** A token for the given text, of the kind that its characters suggest. */
export function mathToken(text: string): string {
  const name = /^[\d.]+$/.test(text) ? 'mn' : /^\p{L}+$/u.test(text) ? 'mi' : /\p{L}/u.test(text) ? 'mtext' : 'mo';
  return text.trim() ? mathElement(name, escapeXml(text)) : '';
}
