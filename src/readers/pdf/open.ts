// Opens a file in pdf.js, and reads what it says of itself.
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Metadata } from '../../document/tree.ts';
import type { Host } from '../reader.ts';
import { ReadError } from '../report.ts';
import type { Bookmark } from './page.ts';
import { AnnotationType, getDocument, PDFDateString } from './pdfjs.ts';

/** What authoring programs put there when the author gave no title. */
const NOT_A_TITLE = /^(?:untitled|about:blank|Microsoft Word - |PowerPoint )|\.(?:docx?|pdf|dvi|tex|indd|odt|html?)$/i;

export async function openPdf(bytes: Uint8Array, password: string | undefined, host: Host): Promise<PDFDocumentProxy> {
  const task = getDocument({
    // A copy, as pdf.js takes the buffer away from its owner.
    data: new Uint8Array(bytes),
    ...(password && { password }),
    verbosity: 0,
    isEvalSupported: false,
    useWasm: false,
    useWorkerFetch: false,
    useSystemFonts: false,
    disableFontFace: true,
    maxImageSize: 0,
    BinaryDataFactory: class {
      async fetch({ kind, filename }: { kind: string; filename: string }) {
        if (kind !== 'cMapUrl') throw new Error('Only character maps are needed to read text.');
        return new Uint8Array(await host.readCmap(filename));
      }
    },
  });
  try {
    return await task.promise;
  } catch (cause) {
    await task.destroy();
    if ((cause as Error).name !== 'PasswordException') throw new ReadError('damaged', 'PDF', { cause });
    throw new ReadError(password ? 'wrong-password' : 'needs-password');
  }
}

export async function metadataOf(pdf: PDFDocumentProxy, url: string): Promise<Metadata> {
  const info: Record<string, unknown> = { ...(await pdf.getMetadata().catch(() => undefined))?.info };
  const [title = '', author, language, created = ''] = ['Title', 'Author', 'Language', 'CreationDate'].map((key) =>
    typeof info[key] === 'string' ? info[key].replace(/[\s\p{Cc}]+/gu, ' ').trim() : '',
  );
  const date = PDFDateString.toDateObject(created)?.toISOString().slice(0, 10);
  return {
    title: NOT_A_TITLE.test(title) ? '' : title,
    url,
    ...(author && { author }),
    ...(date && { date }),
    ...(language && { language }),
  };
}

export interface Link {
  pageIndex: number;
  rect: number[];
  url?: string;
}

/** Asking a page for its links would have pdf.js parse its text a second time, to say what lies under each. */
export async function linksOn(pdf: PDFDocumentProxy, numbers: number[]): Promise<Link[]> {
  const others = new Set(Array.from({ length: pdf.numPages }, (_, index) => index));
  for (const number of numbers) others.delete(number - 1);
  const links = await pdf.getAnnotationsByType(new Set([AnnotationType.LINK]), others).catch(() => null);
  return (links ?? []) as Link[];
}

type Outline = Awaited<ReturnType<PDFDocumentProxy['getOutline']>>;

/** In the outline's order. `top` is still in the file's coordinates, measured upwards. */
export async function bookmarksOf(pdf: PDFDocumentProxy): Promise<Bookmark[]> {
  const bookmarks: Bookmark[] = [];
  const visit = async (items: Outline | null, depth: number) => {
    for (const { title, dest, items: inner } of items ?? []) {
      try {
        const [target, view, ...place] = (typeof dest === 'string' ? await pdf.getDestination(dest) : dest) ?? [];
        const page = 1 + (typeof target === 'number' ? target : await pdf.getPageIndex(target));
        bookmarks.push({ title, depth, page, top: place[view?.name === 'XYZ' ? 1 : 0] ?? undefined });
      } catch {
        // A bookmark that leads nowhere says nothing of the text.
      }
      await visit(inner, depth + 1);
    }
  };
  await visit(await pdf.getOutline().catch(() => null), 1);
  return bookmarks;
}
