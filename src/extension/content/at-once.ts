// A click's shortest way: convert and write the clipboard here, with no message in between.
import type { LiveClip } from '../clip.ts';
import { embeddedPdfs } from '../documents/embedded.ts';
import { MATHJAX_OUTPUT } from '../mathjax.ts';
import { clipPage, type PageRequest } from './conversion.ts';

export interface AtOnce {
  request: PageRequest;
  collects: boolean;
  /** The user has allowed some site, so a frame from it may be readable. */
  readsFrames: boolean;
  /** A page that was busy until then leaves the clipboard alone: the user may have copied something else. */
  writeBefore: number;
}

export interface Attempt {
  clip: LiveClip;
  /** Otherwise there is more to collect, or a frame to read, and `clip` has only what is drawn. */
  isFinal: boolean;
  isWritten: boolean;
}

/** Null where even what is drawn needs more than one call. */
export async function copyAtOnce({ request, collects, readsFrames, writeBefore }: AtOnce): Promise<Attempt | null> {
  if (document.contentType !== 'text/html' || document.querySelector(MATHJAX_OUTPUT) || embeddedPdfs().size > 0)
    return null;
  const clip = await clipPage(request);
  const isFinal = !(collects && clip.isUnfinished) && !(readsFrames && clip.frames.length > 0);
  if (!isFinal || Date.now() > writeBefore) return { clip, isFinal, isWritten: false };
  try {
    // Unlike a copy event, this is hidden from the page's scripts. It is missing on http, and fails without the focus.
    await navigator.clipboard.writeText(clip.markdown);
    return { clip, isFinal, isWritten: true };
  } catch {
    return { clip, isFinal, isWritten: false };
  }
}
