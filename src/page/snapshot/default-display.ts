const BLOCKS =
  'address article aside blockquote body center dd details dialog dir div dl dt fieldset figcaption figure footer form ' +
  'frame frameset h1 h2 h3 h4 h5 h6 header hgroup hr html legend listing main menu nav ol optgroup option p plaintext ' +
  'pre search section summary text ul xmp';

/** The browser's own stylesheet, for where there is no computed style. Every other element is inline. */
export const BLOCK_DISPLAY = new Map<string, string>([
  ...BLOCKS.split(' ').map((tag): [string, string] => [tag, 'block']),
  ['li', 'list-item'],
  ['table', 'table'],
  ['caption', 'table-caption'],
  ['thead', 'table-header-group'],
  ['tbody', 'table-row-group'],
  ['tfoot', 'table-footer-group'],
  ['tr', 'table-row'],
  ['td', 'table-cell'],
  ['th', 'table-cell'],
]);
