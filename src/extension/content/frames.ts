// Frames from other origins are converted in their own process, and their content is put where they stand.
import type { Analysis } from '../../convert.ts';
import { type Captured, type Content, nothingCaptured, place } from '../../page/captured.ts';
import { embeddedPdfs, PDF_KEY } from '../documents/embedded.ts';

/** By `placeOfFrame`, or a PDF's key. */
export type FrameContents = Record<string, Content>;

/**
 * Names a frame by its index at each level, which is all that both it and its parent may know of it.
 * It also runs in frames that have no content script, so it may use nothing from outside its body.
 */
export function placeOfFrame(frame: Window = window): string {
  const path: number[] = [];
  for (let inner = frame; inner !== inner.parent; inner = inner.parent) {
    const { parent } = inner;
    path.unshift(Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(inner));
  }
  // A frame in a shadow root has no index.
  return path.includes(-1) ? '' : path.join('.');
}

export function foreignFrames({ page }: Analysis): Map<string, Element> {
  const frames = new Map<string, Element>();
  for (const { tag, hidden, children, dom } of page.elements) {
    const inner =
      (tag === 'iframe' || tag === 'frame') &&
      !hidden &&
      children.length === 0 &&
      (dom as HTMLIFrameElement).contentWindow;
    const key = inner && placeOfFrame(inner);
    if (key) frames.set(key, dom);
  }
  return frames;
}

export function withFrames(analysis: Analysis, contents: FrameContents, captured = nothingCaptured()): Captured {
  const all = { parts: new Map(captured.parts), closed: captured.closed };
  for (const [key, frame] of foreignFrames(analysis)) if (contents[key]) place(all, frame, 'instead', contents[key]);
  for (const [url, element] of embeddedPdfs()) {
    const content = contents[PDF_KEY + url];
    if (content) place(all, element, 'instead', content);
  }
  return all;
}
