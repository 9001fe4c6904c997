// pdf.js, in its build for older engines, and without its worker: it parses in the calling thread.

const { push } = Array.prototype;

export const { AnnotationType, getDocument, OPS, PDFDateString } = await import('pdfjs-dist/legacy/build/pdf.min.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.min.mjs');

// That build mends a corner of `push` that it never uses, with a version that slows the whole program.
Array.prototype.push = push;
