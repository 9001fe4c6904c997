import type { Result } from '../../convert.ts';
import { cleanUrl } from '../../document/url.ts';
import { Failure } from '../failure.ts';

/** How much of the window an embedded document must fill to be what the page shows. */
const SMALLEST_SHARE = 0.25;

function fillsWindow(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width * height > SMALLEST_SHARE * innerWidth * innerHeight;
}

function explainEmbedded(element: Element): Failure | undefined {
  const { src, data, type, contentDocument } = element as Partial<HTMLEmbedElement & HTMLObjectElement>;
  const url = src ?? data ?? '';
  const isPdf = [type, contentDocument?.contentType].includes('application/pdf') || /\.pdf(?:[?#]|$)/i.test(url);
  if (isPdf) return new Failure('embeddedPdf', cleanUrl(url));
  return url && !contentDocument ? new Failure('framedPage', cleanUrl(url)) : undefined;
}

/** Why a page gave no Markdown. */
export function explainBlank({ removed }: Result): Failure {
  const embedded = [...document.querySelectorAll('embed, object, iframe, frame')].find(fillsWindow);
  const failure = embedded && explainEmbedded(embedded);
  if (failure) return failure;
  if (removed.some(({ reason }) => reason !== 'hidden')) return new Failure('allRemoved');
  return new Failure(document.readyState === 'complete' ? 'empty' : 'loading');
}
