// The one place where an address is made fit to hand on.
import { withoutInvisible } from './invisible.ts';

/** Only names that never select content: `id`, `ref`, `source` and `from` often do, and `utm_zone` is a map's. */
const TRACKING =
  /^(?:(?:\w+-)?utm_(?:source|medium|campaign|term|content|creative|id|cid|name|brand|social|reader|referr?er|marketing|adgroup|keyword|placement|channel|user|email|psn|oi)\w*|(?:mtm|hsa|pd_rd|pf_rd)_\w+|pk_(?:campaign|kwd|source|medium|content)|(?:fb|g|d|ms|y|tw|tt)clid|[gw]braid|gclsrc|gad_(?:source|campaignid)|srsltid|igsh(?:id)?|li_fat_id|mc_[ce]id|_g[al]|_hs(?:enc|mi)|__hs(?:tc|sc|fp)|hsCtaTracking|mkt_tok|vero_(?:id|conv)|oly_(?:anon|enc)_id|ref_(?:src)?|dib(?:_tag)?|sprefix|ascsubtag|spm|spm_id_from|vd_source|share_(?:source|medium|plat|tag))$/i;

// The next three are tested against a name in lower case, without its separators.
const SECRET =
  /(?:(?:access|refresh|auth|oauth|bearer|api|private|security|session|reset|login|csrf|xsrf|authenticity)token|(?:api|access|secret|private|auth|session|subscription)key(?:id)?|password|passwd|passphrase|passcode|secret|sess(?:ion)?id|credentials?)$|^(?:idtoken(?:hint)?|pwd|jwt|otp|authorization|oauth(?:signature|verifier)|samlre(?:sponse|quest)|cftoken|aspsessionid.*|xamz.+|xgoog.+)$/;
/** These also name a coin, a setting, an error or a talk, so the value decides. */
const MAYBE_SECRET =
  /(?:token|signature|hmac|nonce|ticket)$|^(?:key|appkey|rlkey|sig|sign|sid|sess|session(?:state)?|auth(?:code)?|pass|pw|code|oobcode)$/;
const PUBLIC_TOKEN = /page|next|cursor|continuation/;
/** What a signature covers is of no use without it. */
const SIGNED_PART = /^(?:expires|policy|keypairid|googleaccessid|s[vetpr]|spr|srt|ss|sk[a-z]+)$/;

const JWT = /^eyJ[\w-]+\.[\w-]+\./;
/** A slug, or a name in camel case. */
const READABLE =
  /^(?:[a-z]+\d{0,4}|\d{1,8})(?:[-_. +](?:[a-z]+\d{0,4}|\d{1,8}))+$|^[A-Za-z][a-z]{1,19}(?:[A-Z][a-z]{2,19})*$/;
const SHORTEST_KEY = 12;
const DEEPEST_NESTING = 3;

const NOT_AN_ADDRESS = /^(?:javascript|vbscript|livescript|data|blob):/i;
const CREDENTIALS = /^((?:[a-z][a-z\d+.-]*:)*\/\/)[^/?#]*@/i;
/** Where a server cannot set a cookie, Java and ASP.NET write the session into the path. */
const SESSION_IN_PATH = /;(?:j|php)?sess(?:ion)?id=[^/;]*|\/\((?:[A-Z]\([\w-]+\))+\)(?=\/)/gi;

function decoded(part: string): string {
  return part.includes('%') ? (new URLSearchParams(`v=${part}`).get('v') ?? part) : part;
}

const looksRandom = (value: string): boolean =>
  value.length >= SHORTEST_KEY && !/[^!-~]/.test(value) && !READABLE.test(value) && !/^[A-Z_]+(?:-\d+)?$/.test(value);

function isSecret(key: string, value: string, keys: string[]): boolean {
  if (SECRET.test(key) || JWT.test(value)) return true;
  if (!MAYBE_SECRET.test(key) || PUBLIC_TOKEN.test(key)) return false;
  // An OAuth reply; a postal address has a code and a state too, but short ones.
  if (key === 'code' && keys.includes('state')) return value.length > 10;
  // A token may also be a coin, by its name or its address.
  return /token$|^sig/.test(key) ? !/^(?:[a-z]{1,9}|\d{1,4}|0x[\da-f]{40})$/i.test(value) : looksRandom(value);
}

/** A sign-in link carries the address to return to, and that may have secrets of its own. */
function cleanNested(parameter: string, name: string, value: string, depth: number): string {
  if (depth >= DEEPEST_NESTING || !/^(?:[a-z]+:\/)?\/.*[?#@;]/i.test(value)) return parameter;
  const cleaned = clean(value, depth + 1);
  return cleaned === value ? parameter : `${name}=${encodeURIComponent(cleaned)}`;
}

function cleanParameters(query: string, depth: number): string {
  const parameters = query.split('&').map((text) => {
    const [name = ''] = text.split('=', 1);
    const key = decoded(name)
      .toLowerCase()
      .replace(/^amp;|[^a-z\d]/g, '');
    return { text, name, key, value: decoded(text.slice(name.length + 1)) };
  });
  const keys = parameters.map(({ key }) => key);
  const secrets = new Set(parameters.filter(({ key, value }) => value && isSecret(key, value, keys)));
  const isSigned = [...secrets].some(({ key }) => key === 'sig' || key === 'signature');
  return parameters
    .filter((each) => !secrets.has(each) && !TRACKING.test(each.name) && !(isSigned && SIGNED_PART.test(each.key)))
    .map(({ text, name, value }) => cleanNested(text, name, value, depth))
    .join('&');
}

/** A path or a route, and its query. */
function cleanLocation(location: string, depth: number): string {
  const [path = ''] = location.split('?', 1);
  const query = path === location ? '' : cleanParameters(location.slice(path.length + 1), depth);
  return path.replace(SESSION_IN_PATH, '') + (query && `?${query}`);
}

function clean(url: string, depth: number): string {
  if (!/[?#@;(]/.test(url)) return url;
  const address = url.replace(CREDENTIALS, '$1');
  const [location = ''] = address.split('#', 1);
  const given = address.slice(location.length + 1);
  const fragment = /^[^?]*=/.test(given) ? cleanParameters(given, depth) : cleanLocation(given, depth);
  return cleanLocation(location, depth) + (fragment && `#${fragment}`);
}

/**
 * The URL without secrets and tracking parameters, otherwise as given. Scripts and inline data give nothing, and a local
 * file only its name, since its folders name their owner.
 */
export function cleanUrl(raw: string): string {
  // Browsers skip these characters, so "java\nscript:" runs.
  const url = withoutInvisible(raw.replace(/[^ -~\xa0-\uffff]/g, '')).trim();
  if (NOT_AN_ADDRESS.test(url)) return '';
  return clean(url.replace(/^(?:view-source:)?file:[^?#]*[/\\]/i, ''), 0);
}

/** A fragment that starts with `/` or `!` is a route to another view, not a place on this page, and stays. */
export const withoutAnchor = (url: string): string => url.replace(/#(?![/!]).*/s, '');

/** Whether a link's text is the link's own address, so that writing it once is enough. */
export function spellsUrl(label: string, url: string): boolean {
  const implied = label.startsWith('www.') ? `http://${label}` : label;
  return implied === url || `${implied}/` === url || `mailto:${label}` === url;
}
