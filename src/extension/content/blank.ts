import type { Result } from '../../convert.ts';
import { cleanUrl } from '../../document/url.ts';
import { embeddedPdfs } from '../documents/embedded.ts';
import { Failure } from '../failure.ts';

/** How much of the window an embedded document must fill to be what the page shows. */
const SMALLEST_SHARE = 0.25;

function fillsWindow(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width * height > SMALLEST_SHARE * innerWidth * innerHeight;
}

/** Why a page gave no Markdown. */
export function explainBlank({ removed }: Result): Failure {
  const [pdf] = embeddedPdfs().keys();
  if (pdf) return new Failure('embeddedPdf', cleanUrl(pdf));
  const frame = [...document.querySelectorAll<HTMLIFrameElement>('iframe, frame')].find(fillsWindow);
  if (frame?.src && !frame.contentDocument) return new Failure('framedPage', cleanUrl(frame.src));
  if (removed.some(({ reason }) => reason !== 'hidden')) return new Failure('allRemoved');
  return new Failure(document.readyState === 'complete' ? 'empty' : 'loading');
}
