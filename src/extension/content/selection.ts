import { convert } from '../../convert.ts';
import type { OutputOptions } from '../../document/options.ts';
import { squash } from '../../page/snapshot/query.ts';
import type { Clip } from '../clip.ts';
import { Failure } from '../failure.ts';
import type { TexSources } from '../mathjax.ts';
import { plainClip } from '../plain-clip.ts';
import { clipOf, isBlank } from './conversion.ts';
import { liveOptions, shadowRootOf } from './live-page.ts';

/** The focused element, looking into shadow roots and the frames that this one may read. */
function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused) {
    const inner = ((focused as HTMLIFrameElement).contentDocument ?? shadowRootOf(focused))?.activeElement;
    if (!inner) break;
    focused = inner;
  }
  return focused;
}

function selectedInField(element: Element | null): string {
  if (!element?.matches('input, textarea')) return '';
  const field = element as HTMLInputElement;
  if (field.type === 'password') throw new Failure('password');
  // Email and number fields do not tell where their selection is.
  if (field.selectionStart === null) return String(field.ownerDocument.getSelection());
  return field.value.slice(field.selectionStart, field.selectionEnd ?? undefined);
}

/** From outside, a selection within a shadow root looks like its host; each root that is named reveals one level. */
function selectedRange(owner: Document): Range | undefined {
  const selection = owner.getSelection();
  if (!selection?.rangeCount) return undefined;
  if (!selection.getComposedRanges) return selection.getRangeAt(0);
  for (const shadowRoots: ShadowRoot[] = []; ; ) {
    const [bounds] = selection.getComposedRanges({ shadowRoots });
    if (!bounds) return undefined;
    const { startContainer, startOffset, endContainer, endOffset } = bounds;
    const isOneNode =
      startContainer === endContainer && startContainer.hasChildNodes() && endOffset === startOffset + 1;
    const root = isOneNode && shadowRootOf(startContainer.childNodes[startOffset] as Element);
    if (root && !shadowRoots.includes(root)) {
      shadowRoots.push(root);
      continue;
    }
    const range = owner.createRange();
    range.setStart(startContainer, startOffset);
    range.setEnd(endContainer, endOffset);
    return range;
  }
}

export function selectedText(): string {
  const focused = focusedElement();
  const text = selectedInField(focused) || String((focused?.ownerDocument ?? document).getSelection() ?? '');
  if (!text.trim()) throw new Failure('noSelection');
  return text;
}

export function clipSelection({ output, tex }: { output: OutputOptions; tex?: TexSources | undefined }): Clip {
  const focused = focusedElement();
  if (focused?.matches('iframe, frame')) throw new Failure('foreignFrame');
  const owner = focused?.ownerDocument ?? document;
  // A frame that a script wrote has no address worth citing.
  const url = owner.URL.startsWith('about:') ? document.URL : owner.URL;

  const range = selectedInField(focused) ? undefined : selectedRange(owner);
  if (range && !range.collapsed) {
    const result = convert(range, { ...output, ...liveOptions(tex), url });
    // The title is written above the tree.
    if (!isBlank(result) || squash(selectedText()) === result.metadata.title) return clipOf(result);
  }
  return plainClip(selectedText(), { title: owner.title || document.title, url }, output);
}
