// What an element says it is, by its tag, its role and the words of its class and id.

/** One bit each, so that an element's marks and its ancestors' are one number. */
export const Mark = {
  main: 1 << 0,
  article: 1 << 1,
  nav: 1 << 2,
  banner: 1 << 3,
  contentinfo: 1 << 4,
  aside: 1 << 5,
  form: 1 << 6,
  dialog: 1 << 7,
  figure: 1 << 8,
  quote: 1 << 9,
  item: 1 << 10,
  cell: 1 << 11,
  // The rest come from class and id, and are only hints.
  content: 1 << 12,
  menu: 1 << 13,
  breadcrumb: 1 << 14,
  header: 1 << 15,
  footer: 1 << 16,
  sidebar: 1 << 17,
  cookie: 1 << 18,
  popup: 1 << 19,
  comments: 1 << 20,
  related: 1 << 21,
  share: 1 << 22,
  advert: 1 << 23,
  signup: 1 << 24,
  contents: 1 << 25,
  byline: 1 << 26,
  caption: 1 << 27,
  post: 1 << 28,
  card: 1 << 29,
} as const;

export const LANDMARKS = Mark.content - 1;

/** Marks that set a part aside from the text around it. */
export const NOISE =
  Mark.nav |
  Mark.contentinfo |
  Mark.dialog |
  Mark.menu |
  Mark.breadcrumb |
  Mark.footer |
  Mark.sidebar |
  Mark.cookie |
  Mark.popup |
  Mark.comments |
  Mark.related |
  Mark.share |
  Mark.advert |
  Mark.signup |
  Mark.contents;

function byWord(words: Partial<Record<keyof typeof Mark, string>>): Map<string, number> {
  const marks = new Map<string, number>();
  for (const [name, list] of Object.entries(words)) {
    for (const word of list.split(' ')) marks.set(word, Mark[name as keyof typeof Mark]);
  }
  return marks;
}

const TAGS = byWord({
  main: 'main',
  article: 'article',
  nav: 'nav',
  banner: 'header',
  contentinfo: 'footer',
  aside: 'aside',
  form: 'form',
  dialog: 'dialog',
  figure: 'figure',
  quote: 'blockquote',
  item: 'li dd dt',
  cell: 'td th',
});

const ROLES = byWord({
  main: 'main',
  article: 'article',
  nav: 'navigation menu menubar',
  banner: 'banner',
  contentinfo: 'contentinfo',
  aside: 'complementary',
  form: 'form search',
  dialog: 'dialog alertdialog',
});

/** These count wherever they stand in a name, as in `sitefooter`. */
const STEMS = byWord({
  content: 'content article entry prose markdown richtext description',
  menu: 'menu navbar navigation pagination pager toolbar',
  breadcrumb: 'crumb',
  header: 'header masthead topbar',
  footer: 'foote copyright beian colophon',
  sidebar: 'sidebar',
  cookie: 'cookie consent gdpr onetrust',
  popup: 'modal popup dialog drawer',
  comments: 'comment disqus kommentar',
  related: 'relate recommend popular trending similar upsell',
  share: 'share sharing social',
  advert: 'advert adsby sponsor',
  signup: 'newsletter subscri signup login paywall',
  contents: 'tableofcontents table-of-contents',
  byline: 'byline author',
  caption: 'caption credit',
  post: 'message answer reply',
  card: 'teaser',
});

/** These count only as whole words: `ad` is not in `shadow`. */
const WORDS = byWord({
  content: 'body text story',
  menu: 'nav',
  footer: 'foot',
  sidebar: 'side aside rail',
  related: 'hot next prev',
  advert: 'ad ads promo',
  signup: 'cta',
  contents: 'toc',
  byline: 'meta tags date',
  post: 'post',
  card: 'card tile',
});

const HINT = new RegExp(`${[...STEMS.keys()].join('|')}|(?<![a-z])(?:${[...WORDS.keys()].join('|')})(?![a-z])`, 'g');

export const tagMarks = (tag: string): number => TAGS.get(tag) ?? 0;
export const roleMarks = (role: string): number => ROLES.get(role) ?? 0;

/** A digest, such as `ad3f09c1`, spells words only by chance. */
const DIGEST = /(?=[a-f]{0,7}\d)[a-f\d]{8,}/g;

/** For a class attribute or an id. */
export function hintMarks(name: string): number {
  let marks = 0;
  const words = name.toLowerCase().replace(DIGEST, '').match(HINT);
  for (let index = 0; words && index < words.length; index++) {
    const word = words[index] as string;
    marks |= STEMS.get(word) ?? WORDS.get(word) ?? 0;
  }
  return marks;
}
