import { Zip, ZipDeflate } from 'fflate';

/** Holds one uncompressed piece of text at a time. What is compressed goes into blobs, which the browser may keep on disk. */
export function zipWriter() {
  const blobs: Blob[] = [];
  const pending: BlobPart[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    pending.push(bytes);
  });
  return {
    async add(name: string, pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
      const file = new ZipDeflate(name);
      zip.add(file);
      for await (const piece of pieces) file.push(new TextEncoder().encode(piece));
      file.push(new Uint8Array(), true);
      blobs.push(new Blob(pending.splice(0)));
    },
    end(): BlobPart[] {
      zip.end();
      return [...blobs, ...pending];
    },
  };
}
