// Runs in the page: the PDFs that it shows in the browser's viewer.

/** How much of the window a PDF must fill to be read, and not taken for a preview. */
const SMALLEST_SHARE = 0.1;
/** A viewer's own page has a title and some buttons. */
const MOST_VIEWER_TEXT = 200;

/** Tells a PDF's address from the place of a frame, in the list of what a copy lacks. */
export const PDF_KEY = 'pdf ';

function addressOf(element: Element): string | undefined {
  const { src, data, type, contentDocument } = element as Partial<HTMLEmbedElement & HTMLObjectElement>;
  if (contentDocument) return contentDocument.contentType === 'application/pdf' ? contentDocument.URL : undefined;
  const url = src ?? data ?? '';
  return type === 'application/pdf' || /^[^?#]*\.pdf(?:[?#]|$)/i.test(url) ? url : undefined;
}

/** By address. */
export function embeddedPdfs(): Map<string, Element> {
  const found = new Map<string, Element>();
  for (const element of document.querySelectorAll('embed, object, iframe, frame')) {
    const url = addressOf(element);
    if (!url || found.has(url) || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      continue;
    const { width, height } = element.getBoundingClientRect();
    if (width * height > SMALLEST_SHARE * innerWidth * innerHeight) found.set(url, element);
  }
  return found;
}

/** The address of the PDF that this page is only a viewer for. */
export function viewedPdf(): string | null {
  const [only, other] = embeddedPdfs().keys();
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts, and not a script's source
  return only && !other && (document.body?.innerText.length ?? 0) <= MOST_VIEWER_TEXT ? only : null;
}
