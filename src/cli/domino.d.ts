// The package declares its types under its former name, and leaves this function out.
declare module '@mixmark-io/domino' {
  const domino: {
    createDocument(html: string): Document;
    createIncrementalHTMLParser(): {
      end(html: string): void;
      /** Parses until `shouldPause`, which is asked after every token, says so. True while there is more. */
      process(shouldPause: () => boolean): boolean;
      document(): Document;
    };
  };
  export default domino;
}
