import { pastLimit } from '../document/limits.ts';

/** For the kinds that hold pictures too. The text that is unpacked from them has the limit of a text file. */
export const MAX_DOCUMENT_BYTES = 256 * 1024 * 1024;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_DOCUMENT_BYTES) throw pastLimit('megabytes', MAX_DOCUMENT_BYTES >> 20);
}
