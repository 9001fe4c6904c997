// FeedMark's own marks on a page. Styles are set through the CSSOM, which no page's CSP forbids.

const XHTML = 'http://www.w3.org/1999/xhtml';
const hosts = new WeakSet<Node>();

export const isOverlay = (node: Node): boolean => hosts.has(node);

export function styled(tag: string, style: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElementNS(XHTML, tag);
  element.style.cssText = style;
  element.append(...children);
  return element;
}

/** Shows `content` above everything, modal dialogs included. Remove the returned host to hide it. */
export function showOverlay(content: HTMLElement): HTMLElement {
  const host = styled('feedmark-overlay', 'all: initial !important; display: block !important');
  hosts.add(host);
  content.popover = 'manual';
  host.attachShadow({ mode: 'open' }).append(content);
  document.documentElement.append(host);
  content.showPopover();
  return host;
}

export const CARD_STYLE = `position: fixed; box-sizing: border-box; margin: 0; padding: 12px 14px; color-scheme: light dark;
  border: 1px solid light-dark(#d9e0de, #3a4543); border-radius: 10px; box-shadow: 0 6px 24px #0003;
  background: light-dark(#fff, #202826); color: light-dark(#17211f, #e7eeec); font: 13px/1.45 system-ui, sans-serif;`;

export const ACCENT = 'light-dark(#0d7a6b, #5ad3bf)';
