// Whether text is set as code is set.
import { styleOf } from '../snapshot/dom.ts';
import { isElement, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest } from '../snapshot/query.ts';

/** For saved pages, which have lost the stylesheet that made these monospace. */
const LINE_CLASS =
  /(?:^|\s)(?:blob-code|crayon-line|code-line|codeline|line-content|hljs-ln-code|token-line|ec-line|react-file-line)(?:\s|$)/;
const LIST_BOX_CLASS = /(?:^|\s)(?:blockcode|dp-highlighter)(?:\s|$)/;
const MONOSPACE = /mono|courier|consolas|menlo|monaco|\bcode\b/i;
const CODE_LIKE = /[{}=;<>$#]|\w\(|^[ \u00a0]{2,}\S| --?\w/;

export type FontTest = (element: PageElement) => boolean;

export const isPre = ({ tag }: PageElement): boolean => tag === 'pre' || tag === 'xmp' || tag === 'listing';

export const isMonospace = (page: Page, element: PageElement): boolean =>
  MONOSPACE.test(styleOf(page, element, 'font-family'));

export const preservesSpace = (page: Page, element: PageElement): boolean =>
  /^(?:pre|break)/.test(styleOf(page, element, 'white-space'));

export function codeFontTest(page: Page): FontTest {
  let pageIsMonospace: boolean | undefined;
  return (element) => {
    if (closest(element, (outer) => isPre(outer) || outer.tag === 'code' || LINE_CLASS.test(outer.className), 3))
      return true;
    const list = closest(element, ({ tag }) => tag === 'ol', 3);
    if (list && closest(list, ({ className }) => LIST_BOX_CLASS.test(className), 2)) return true;
    if (!page.hasLayout) return closest(element, (outer) => isMonospace(page, outer), 4) !== undefined;
    if (!isMonospace(page, element)) return false;
    pageIsMonospace ??= isMonospace(page, page.elements.find(({ tag, size }) => tag === 'p' && size > 80) ?? page.root);
    return !pageIsMonospace;
  };
}

/** A line of text, with no block inside, that reads like code and is set like code. */
export function isCodeLine(page: Page, line: PageElement, isCodeFont: FontTest): boolean {
  let first: PageElement | undefined;
  let readsLikeCode = false;
  for (let index = line.index + 1; index < line.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (isElement(node)) {
      if (node.breaksLine || node.construct) return false;
    } else if (node.size > 0 && !node.hidden) {
      first ??= node.parent as PageElement;
      readsLikeCode ||= CODE_LIKE.test(node.text);
    }
  }
  readsLikeCode ||= line.className.includes('-') && LINE_CLASS.test(line.className);
  return readsLikeCode && first !== undefined && isCodeFont(first) && isAllCode(page, line, isCodeFont);
}

export function isAllCode(page: Page, scope: PageElement, isCodeFont: FontTest, known?: PageElement): boolean {
  for (let index = scope.index; index < scope.end; index++) {
    const node = page.nodes[index] as PageNode;
    if (node === known || node.hidden || node.tag === 'button') index = node.end - 1;
    else if (!isText(node)) {
      if (node.construct || /^(?:h\d|dt)$/.test(node.tag)) return false;
    } else if (node.size > 0 && !/^[\s\d+.:|-]+$/.test(node.text) && !isCodeFont(node.parent as PageElement))
      return false;
  }
  return true;
}
