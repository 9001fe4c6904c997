// The package declares its types under its former name, and leaves this function out.
declare module '@mixmark-io/domino' {
  const domino: {
    createIncrementalHTMLParser(): {
      end(html: string): void;
      /** Parses until `shouldPause`, which is asked at every step, says so. True while there is more. */
      process(shouldPause: () => boolean): boolean;
      /** `_nextnid` numbers the nodes as they are added. */
      document(): Document & { _nextnid: number };
    };
  };
  export default domino;
}
