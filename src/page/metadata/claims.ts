// What a page tells search engines and link previews about itself. The scorer takes these as hints.
import type { Head } from '../snapshot/head.ts';
import { squash } from '../snapshot/query.ts';
import { statementsOf } from './linked-data.ts';

export interface Claims {
  title: string;
  /** Often the first words of the main text. */
  summary: string;
  coauthors: string[];
  /** Texts that it declares as its content. */
  statements: string[];
  /** How firmly the page calls itself each of these, from 0 up. */
  article: number;
  product: number;
  discussion: number;
  /** From the address: 1 for a shop's category and 2 for its product; the steps of the path, and the last one's length. */
  shop: number;
  steps: number;
  slug: number;
}

/** The words that forum software puts in a thread's path and query. */
const THREAD_PATH =
  /\/(?:forums?|bbs|discuss\w*|boards?)[/.]|\/(?:t|\w*(?:thread|topic|question)(?:s|detail)?)\b.*\d\d|\/(?:comments\b|community\/posts\/|question\/.|d\/\d+-|q\/\d\d)|[?&-](?:tid|thread|(?:show)?topic)[=-]\d/;
/** The site's name, which ends the title. A headline may be about a forum of another kind. */
const FORUM_NAME = /[-_|–—] ?[^-_|–—]{0,24}(?:论坛|論壇|贴吧|问答|\bforums)$/i;
const FORUM_SOFTWARE = /^(?:discuz|phpwind|xiuno|vbulletin|phpbb|mybb|discourse|flarum|nodebb)/i;
const PRODUCT_STEPS = ['product', 'products', 'p', 'dp', 'item'];
const CATEGORY_STEP = /collection|categor|shop|^c$/;
const LONGEST_READ = 300;

export function claimsOf({ title, meta, coauthors, linkedData, itemTypes }: Head, url: string): Claims {
  const own = squash(title);
  const shared = squash(meta.get('og:title') ?? '');
  const sharedType = meta.get('og:type') ?? '';
  const types = `${linkedData.join().match(/"@type"[\s:[]*"\w+/g)} ${itemTypes}`;
  const isArticle = types.includes('Article') || types.includes('BlogPosting');
  const path = url
    .slice(0, LONGEST_READ)
    .toLowerCase()
    .replace(/^[^/]*\/\/[^/]*/, '');
  // Forum software may run a site's articles too.
  const isOnForum =
    THREAD_PATH.test(path) ||
    (!isArticle && (FORUM_SOFTWARE.test(meta.get('generator') ?? '') || FORUM_NAME.test(own.slice(-LONGEST_READ))));
  const steps = (path.split(/[?#]/, 1)[0] ?? '').split('/').filter(Boolean);
  return {
    // A single-page app updates `<title>` on each route, but often not `og:title`.
    title: shared && (!own || own.includes(shared)) ? shared : own,
    summary: squash(`${meta.get('og:description') ?? ''} ${meta.get('description') ?? ''}`),
    coauthors,
    statements: statementsOf(linkedData),
    article: types.includes('NewsArticle') ? 3 : isArticle ? 2 : Number(sharedType === 'article'),
    product: sharedType.includes('product') ? 2 : Number(types.includes('Product')),
    discussion: types.includes('Discussion') || types.includes('QAPage') ? 2 : Number(isOnForum),
    shop: steps.some((step) => PRODUCT_STEPS.includes(step))
      ? 2
      : Number(steps.some((step) => CATEGORY_STEP.test(step))),
    steps: steps.length,
    slug: steps.at(-1)?.length ?? 0,
  };
}
