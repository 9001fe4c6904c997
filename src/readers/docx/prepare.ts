// Rewrites what mammoth would drop or get wrong as runs in styles of our own, which come out as marked spans.
import { DOMParser, type Document, type Element, XMLSerializer } from '@xmldom/xmldom';
import { strToU8, type Unzipped } from 'fflate';
import { decodeMarkup } from '../markup.ts';
import { mathmlOf } from './math.ts';
import { Numbering } from './numbering.ts';
import { at, childrenOf, isOn } from './xml.ts';

export const MARKS = ['formula', 'number', 'hidden'] as const;

const BODY = /^word\/(?:document\d*|footnotes|endnotes|comments)\.xml$/;
const MARGIN = /^word\/(?:header|footer)\d*\.xml$/;

function parse(bytes: Uint8Array | undefined): Element | undefined {
  const parser = new DOMParser({ onError: () => {} });
  return (bytes && parser.parseFromString(decodeMarkup(bytes).text, 'text/xml').documentElement) ?? undefined;
}

const all = (root: Element, name: string) => Array.from(root.getElementsByTagNameNS('*', name));

function prepareBody(root: Element, numbering: Numbering, formulas: string[]): void {
  const document = root.ownerDocument as Document;
  const make = (name: string, ...children: Element[]) => {
    const element = document.createElementNS(root.namespaceURI, `w:${name}`);
    for (const child of children) element.appendChild(child);
    return element;
  };
  const style = (mark: (typeof MARKS)[number]) => {
    const element = make('rStyle');
    element.setAttributeNS(root.namespaceURI, 'w:val', `feedmark-${mark}`);
    return element;
  };
  const run = (words: string, ...settings: Element[]) => {
    const text = make('t');
    text.textContent = words;
    return make('r', make('rPr', ...settings), text);
  };

  for (const vanish of all(root, 'vanish'))
    if (isOn(vanish)) vanish.parentNode?.insertBefore(style('hidden'), vanish.parentNode.firstChild);
  for (const math of all(root, 'oMath')) {
    const display = math.parentElement?.localName === 'oMathPara' ? math.parentElement : undefined;
    const index = formulas.push(`<math${display ? ' display="block"' : ''}>${mathmlOf(math)}</math>`) - 1;
    (display ?? math).parentNode?.insertBefore(run(`${index} `, style('formula')), display ?? math);
  }
  for (const graphic of all(root, 'graphicData')) {
    const kind = /\/(chart|diagram)/.exec(graphic.getAttribute('uri') ?? '')?.[1];
    let outer = graphic.parentElement;
    while (outer && outer.localName !== 'r') outer = outer.parentElement;
    if (kind) outer?.parentNode?.insertBefore(run(`(A ${kind} that could not be read)`), outer);
  }
  for (const paragraph of all(root, 'p')) {
    // The same text box is stored twice, for newer and for older programs.
    let outer = paragraph.parentElement;
    while (outer && outer.localName !== 'Choice') outer = outer.parentElement;
    const label = !outer && !at(paragraph, 'pPr', 'rPr', 'del') && numbering.next(paragraph);
    const first = childrenOf(paragraph).find(({ localName }) => localName !== 'pPr');
    if (label && first) paragraph.insertBefore(run(`${label} `, style('number')), first);
  }
}

/** Changes `files` in place. A formula's run holds its index. */
export function prepare(files: Unzipped): { formulas: string[]; margins: string[] } {
  const numbering = new Numbering(parse(files['word/numbering.xml']), parse(files['word/styles.xml']));
  const [formulas, margins]: [string[], Set<string>] = [[], new Set()];
  for (const name of Object.keys(files).sort()) {
    const root = (BODY.test(name) || MARGIN.test(name)) && parse(files[name]);
    if (!root) continue;
    if (MARGIN.test(name)) {
      margins.add(
        all(root, 'p')
          .map((line) =>
            all(line, 't')
              .map(({ textContent }) => textContent)
              .join(''),
          )
          .join('\n')
          .trim(),
      );
    } else {
      prepareBody(root, numbering, formulas);
      files[name] = strToU8(new XMLSerializer().serializeToString(root));
    }
  }
  return { formulas, margins: [...margins].filter(Boolean) };
}
