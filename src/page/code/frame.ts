// The furniture around and inside a listing: buttons, a language banner, a file name.
import { attribute } from '../snapshot/dom.ts';
import { contains, isText, type Page, type PageElement, type PageNode } from '../snapshot/nodes.ts';
import { closest, find, findAll, hasWords, squash, textIn } from '../snapshot/query.ts';
import { languageNamed } from './language.ts';
import { GUTTER_NAME, holdsOnlyNumbers } from './numbers.ts';

export interface Frame {
  /** The listing with its furniture. */
  root: PageElement;
  /** Furniture inside the body. */
  furniture: Set<PageNode>;
  /** Buttons whose words say nothing of the code, for the removal list. */
  buttons: PageElement[];
  languageLabel?: string | undefined;
  fileName?: string | undefined;
}

const MOST_FURNITURE = 160;
const MOST_PARTS = 16;
const WRAPPER_TAG = /^(?:div|figure|section|span|\w+-[\w-]+)$/;
const ACTION =
  /^(?:cop(?:y|ied)(?: code| to clipboard)?!?|(?:view |show )?raw(?: code)?|view plain|download|run|edit|print|\?|try it|expand|collapse|wrap|hosted with .{1,2} by|github|code:?|select all|(?:登录后?|一键|点击)?复制(?:代码|成功)?|已复制|运行|下载|(?:展开|收起|折叠)(?:代码)?|代码解读|AI ?\S{2,6})$/i;
const FILE_NAME =
  /^(?:[\w@~.$[\]()+-]*[/\\])*(?:[\w@$[\]+-]*(?:\.[\w-]+)*\.[a-z][a-z\d]{0,9}|(?:Docker|Make|Gem|Proc|Caddy)file)$/i;
const PROSE_TAG = /^(?:p|h\d|li|td|th|dt|dd|summary|blockquote)$/;

const isButton = (element: PageElement): boolean =>
  element.tag === 'button' || element.tag === 'select' || element.tag === 'textarea' || element.role === 'button';

export function frameOf(page: Page, body: PageElement): Frame {
  const frame: Frame = { root: body, furniture: new Set(), buttons: [] };
  findInside(page, body, frame);
  let inner = body;
  for (let outer = body.parent, level = 0; outer?.parent && level < 6; inner = outer, outer = outer.parent, level++) {
    const isTable = body.tag.startsWith('t') && (outer.tag === 'tbody' || outer.tag === 'table');
    if (!isTable && !WRAPPER_TAG.test(outer.tag)) break;
    if (outer.children.length > MOST_PARTS) break;
    const others = outer.children.filter((child) => child !== inner && !child.hidden);
    const found: Frame = { ...frame };
    if (
      !others.every(
        (other) => isGutter(page, other) || (other.size < MOST_FURNITURE && isFurniture(page, other, found)),
      )
    )
      break;
    // A wrapper that adds nothing stays outside: it may be a tab panel or a callout.
    if (isTable || others.some((other) => other.size > 0 || !isText(other)))
      Object.assign(frame, found, { root: outer });
    if (page.tabLabels.has(outer)) break;
  }
  frame.fileName ??= declaredFileName(body);
  const isDropped = (part: PageElement) =>
    isButton(part) && (!contains(body, part) || closest(part, (outer) => frame.furniture.has(outer)) !== undefined);
  if (frame.root.size > body.size || frame.furniture.size > 0)
    frame.buttons = findAll(page, frame.root, (part) => part.size > 0 && !part.hidden && isDropped(part));
  return frame;
}

const isGutter = (page: Page, node: PageNode): boolean =>
  !isText(node) && GUTTER_NAME.test(node.className) && holdsOnlyNumbers(page, node);

/** Records in `frame` what the furniture says. */
function isFurniture(page: Page, node: PageNode, frame: Frame): boolean {
  if (node.hidden) return true;
  if (isText(node)) {
    const text = squash(node.text).replace(/^\[(.*)\]$/, '$1');
    if (!hasWords(text) || ACTION.test(text)) return true;
    if (languageNamed(text)) frame.languageLabel ??= text;
    else if (FILE_NAME.test(text) && (frame.fileName ?? text) === text) frame.fileName = text;
    else return false;
    return true;
  }
  if (node.role === 'tab' || node.tag === 'label' || node.tag === 'pre' || node.construct) return false;
  if (node.tag === 'img')
    return (
      ACTION.test(attribute(node, 'alt') ?? '') || /copy|icon/i.test(`${node.className} ${node.parent?.className}`)
    );
  if (
    node.size > 0 &&
    PROSE_TAG.test(node.tag) &&
    !/copy|lang|file|tool|codebox/i.test(`${node.className} ${node.parent?.className}`)
  )
    return false;
  return node.children.every((child) => isFurniture(page, child, frame)) || isButton(node);
}

function findInside(page: Page, body: PageElement, frame: Frame): void {
  const code = find(page, body, (element) => element.tag === 'code' && body.size - element.size < MOST_FURNITURE);
  const isBanner = (element: PageElement) =>
    code !== undefined &&
    (element.end <= code.index || element.index >= code.end) &&
    element.tag !== 'code' &&
    (element.breaksLine || /lang|title|label|head|file/i.test(element.className)) &&
    !holdsOnlyNumbers(page, element) &&
    isFurniture(page, element, frame);
  const isCopyControl = (element: PageElement) =>
    element.size < 24 &&
    /copy|clipboard|btn|button|tool/i.test(element.className) &&
    ACTION.test(textIn(page, element));
  // Editors wrap words of the code in buttons; a button of the frame ends its line or holds an action.
  const isAction = (element: PageElement) =>
    isButton(element) && (element.parent === body || element.tag === 'textarea' || ACTION.test(textIn(page, element)));

  const isFound = (element: PageElement) =>
    element.size > 0 &&
    element.size < body.size &&
    (isAction(element) || (element.className !== '' && isCopyControl(element)) || isBanner(element));
  for (const element of findAll(page, body, isFound)) frame.furniture.add(element);
}

function declaredFileName(body: PageElement): string | undefined {
  let name: string | undefined;
  closest(
    body,
    (element) => {
      if (!element.attributed) return false;
      const values = ['data-filename', 'data-file', 'data-title', 'data-tagsearch-path', 'title'].map((key) =>
        attribute(element, key),
      );
      name = values.find((value): value is string => value !== null && value.length < 200 && FILE_NAME.test(value));
      return name !== undefined;
    },
    1,
  );
  return name;
}
