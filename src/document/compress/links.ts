// Which link URLs tell a reader nothing that the link's text does not.

/** It does something, and leads to nothing to read. */
const ACTION =
  /\/(?:sharer?(?:\.php|Article|-offsite)?\/?\?|intent\/(?:tweet|post)|pin\/create|newreply\.php|posting\.php|wp-login\.php)|[?&](?:add[-_]to[-_](?:cart|wishlist)|replytocom|redlink)=/i;
/** A tag's or a member's page on the same site, which the link's text names. */
const INDEX = /^\/(?:[\w-]+\/)?(?:tags?|tagged|categor(?:y|ies)|authors?|u|users?|members?|profile)\/[^?#]+$/;
/** After this many, a reader can work out any other. */
const ENOUGH_EXAMPLES = 10;
/** Outbound links pass through these, for the site's own statistics or warnings. */
const REDIRECT =
  /^https?:\/\/(?:(?:link|l|out)\.[^/?#]+\/[^?#]*|[^/?#]+\/(?:url|redirect|out|away|link|go)\/?)\?(?:[^#]*&)?(?:q|u|url|to|target)=(https?(?::|%3A)[^&#]+)/i;

const decoded = (part: string): string => new URLSearchParams(`v=${part}`).get('v') ?? part;
const slugOf = (words: string): string => words.toLowerCase().replace(/[^a-z\d\u00c0-\uffff]/g, '');

/** Where a link finally leads, if it only goes through a redirect to another site. */
export function destinationOf(url: string): string {
  const target = url.includes('=http') ? REDIRECT.exec(url)?.[1] : undefined;
  return target ? decoded(target) : url;
}

/** Returns a test for the links of one page, to be asked in reading order. */
export function idleLinkTest(page: string): (url: string, label: string) => boolean {
  const site = /^https?:\/\/[^/?#]+/.exec(page)?.[0];
  const examples = new Map<string, number>();
  return (url, label) => {
    if (ACTION.test(url)) return true;
    if (!site || !url.startsWith(`${site}/`)) return false;
    const slug = slugOf(label);
    const [, stem = '', name = '', ending = ''] =
      /^(.*[/=])([^/=]+?)(\/|\.html?|)$/.exec(url.slice(site.length, 500)) ?? [];
    if (!slug || slug !== slugOf(name.includes('%') ? decoded(name) : name)) return false;
    const pattern = `${stem}*${ending}`;
    examples.set(pattern, (examples.get(pattern) ?? 0) + 1);
    return INDEX.test(stem + name) || (examples.get(pattern) ?? 0) > ENOUGH_EXAMPLES;
  };
}
