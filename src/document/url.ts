/** Only names that never select content: `id`, `ref`, `source` and `from` often do, so they stay. */
const TRACKING =
  /^(?:(?:(?:\w+-)?utm|mtm|hsa|pd_rd|pf_rd)_\w+|pk_(?:campaign|kwd|source|medium|content)|(?:fb|g|d|ms|y|tw|tt)clid|[gw]braid|gclsrc|gad_(?:source|campaignid)|srsltid|igsh(?:id)?|li_fat_id|mc_[ce]id|_g[al]|_hs(?:enc|mi)|__hs(?:tc|sc|fp)|hsCtaTracking|mkt_tok|vero_(?:id|conv)|oly_(?:anon|enc)_id|ref_(?:src)?|dib(?:_tag)?|sprefix|ascsubtag|linkCode|spm|spm_id_from|vd_source|share_(?:source|medium|plat|tag))(?:=|$)/i;
/** A forum writes the reader's session into its links where it cannot set a cookie. A short `sid` names a story. */
const SESSION = /^(?:PHPSESSID=|sid=[\da-f]{32}$)/i;
const NOT_AN_ADDRESS = /^(?:javascript|vbscript|livescript|data|blob):/i;
const CREDENTIALS = /^((?:[a-z][a-z\d+.-]*:)?\/\/)[^/?#]*@/i;

/** The URL without credentials and tracking parameters, otherwise as given; empty for scripts and inline data. */
export function cleanUrl(raw: string): string {
  // Browsers skip these characters, so "java\nscript:" runs.
  const url = raw.replace(/[^ -~\xa0-\uffff]/g, '').trim();
  if (NOT_AN_ADDRESS.test(url)) return '';
  const address = url.includes('@') ? url.replace(CREDENTIALS, '$1') : url;
  if (!address.includes('?')) return address;
  return address.replace(/^([^?#]*)\?([^#]*)/, (_, path: string, query: string) => {
    const kept = query.split('&').filter((parameter) => !TRACKING.test(parameter) && !SESSION.test(parameter));
    return kept.length > 0 ? `${path}?${kept.join('&')}` : path;
  });
}

/** A fragment that starts with `/` or `!` is a route to another view, not a place on this page, and stays. */
export const withoutAnchor = (url: string): string => url.replace(/#(?![/!]).*/s, '');

/** Whether a link's text is the link's own address, so that writing it once is enough. */
export function spellsUrl(label: string, url: string): boolean {
  const implied = label.startsWith('www.') ? `http://${label}` : label;
  return implied === url || `${implied}/` === url || `mailto:${label}` === url;
}
