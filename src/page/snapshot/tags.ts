// What HTML itself says of each tag.

/** How the walk treats an element. */
export type Reading = 'plain' | 'host' | 'childless' | 'skipped' | 'special';

export interface TagFacts {
  /** The browser's own stylesheet, for where there is no computed style. */
  display: string;
  breaksLine: boolean;
  reading: Reading;
}

function byTag<Value extends string>(lists: Partial<Record<Value, string>>): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const value in lists) for (const tag of (lists[value] as string).split(' ')) values.set(tag, value);
  return values;
}

const DISPLAY = byTag({
  block:
    'address article aside blockquote body center dd details dialog dir div dl dt fieldset figcaption figure footer ' +
    'form frame frameset h1 h2 h3 h4 h5 h6 header hgroup hr html legend listing main menu nav ol optgroup option p ' +
    'plaintext pre search section summary text ul xmp',
  'inline-block': 'button input select textarea marquee',
  'list-item': 'li',
  table: 'table',
  'table-caption': 'caption',
  'table-header-group': 'thead',
  'table-row-group': 'tbody',
  'table-footer-group': 'tfoot',
  'table-row': 'tr',
  'table-cell': 'td th',
});

const READING = byTag<Reading>({
  host: 'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span',
  childless: 'video audio canvas embed input img br hr wbr source progress meter',
  skipped:
    'head style link meta title base noembed noframes datalist defs symbol clipPath mask pattern marker metadata desc path',
  special: 'script template slot iframe frame noscript',
});

export function factsOf(tag: string): TagFacts {
  const display = DISPLAY.get(tag) ?? 'inline';
  // Any custom element can host a shadow root.
  const reading = READING.get(tag) ?? (tag.includes('-') ? 'host' : 'plain');
  return { display, breaksLine: !display.startsWith('inline'), reading };
}
