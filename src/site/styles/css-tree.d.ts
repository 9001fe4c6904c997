// The parser alone, without the tables of all CSS that the package's main entry loads.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
