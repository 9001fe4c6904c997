// The package has no types of its own.
declare module 'jsdom' {
  export class JSDOM {
    constructor(html: Buffer);
    window: { document: Document };
    serialize(): string;
  }
}
