import { showOverlay, styled } from './overlay.ts';

const LAYER_STYLE = `position: fixed; inset: 0; width: auto; height: auto; margin: 0; padding: 0; border: 0;
  overflow: hidden; background: none; pointer-events: none`;
const BOX_STYLE = `position: absolute; box-sizing: border-box; border: 2px solid #12a38f; border-radius: 3px;
  background: #12a38f2b`;
const LABEL_STYLE = `position: absolute; top: 0; left: 0; padding: 1px 6px; white-space: nowrap;
  background: #0d7a6b; color: #fff; font: 11px/1.5 ui-monospace, monospace`;

let erase: (() => void) | undefined;

/** Where an element is in the top window, though it may be inside frames. */
function boxOf(element: Element): string {
  let { left, top, width, height } = element.getBoundingClientRect();
  const frameOf = (inner: Element) => inner.ownerDocument.defaultView?.frameElement;
  for (let frame = frameOf(element); frame; frame = frameOf(frame)) {
    const outer = frame.getBoundingClientRect();
    left += outer.left + frame.clientLeft;
    top += outer.top + frame.clientTop;
  }
  return width * height > 0
    ? `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`
    : 'display: none';
}

/** Outlines these elements in place of the last ones, without touching their own styles. */
export function drawOutlines(elements: Element[], label?: string): void {
  erase?.();
  erase = undefined;
  if (elements.length === 0) return;
  const layer = styled('div', LAYER_STYLE);
  const draw = () => {
    const boxes = elements.map((element) => styled('div', `${BOX_STYLE}; ${boxOf(element)}`));
    if (label) boxes[0]?.append(styled('span', LABEL_STYLE, label));
    layer.replaceChildren();
    for (const box of boxes) layer.append(box);
  };
  draw();
  const host = showOverlay(layer);
  addEventListener('scroll', draw, { capture: true, passive: true });
  erase = () => {
    host.remove();
    removeEventListener('scroll', draw, { capture: true });
  };
}
