// Which links must not be followed with the user's cookies, and which pages only ask to sign in.
import { decoded, routeOf } from './address.ts';

const LEAVES =
  /^(?:(?:user|do|account|wp) )?(?:(?:log|sign) ?(?:out|off)|unsubscribe|opt ?out|abmelden|d[eé]connexion)\b/;
const CHANGES =
  /^(?:do )?(?:delete|del|remove|destroy|trash|purge|revoke|deactivate|disable|cancel|reset|clear|leave|approve|reject|accept|decline|confirm|(?:un)?(?:subscribe|follow|watch|star|like|block|ban|lock|publish)|(?:up|down)?vote|toggle|mark (?:\w+ )?(?:un)?read|add to (?:cart|basket))\b/;
/** The rest of `CHANGES` also name many a manual's page. */
const DESTROYS = /^(?:do )?(?:delete|del|remove|destroy|trash|purge|revoke|deactivate|cancel)\b/;
const LEAVING_LABEL =
  /^(?:(?:log|sign) ?(?:me )?(?:out|off)|unsubscribe)\b|^(?:退出(?:登录|账号)?|登出|注销\S{0,2}|退订|取消订阅)$/;
const DESTROYING_LABEL =
  /^(?:delete|remove|revoke|deactivate|(?:close|cancel) (?:my|your|this|account))\b|^(?:删除|移除|清空)/;
const OWN_THING = /\b(?:my|this|your|account|all)\b|账[号户]|^\S+$/;
const COMMAND_PARAMETER = /^(?:action|act|do|op|cmd|task|mode|method|a)$/;
const FORGERY_GUARD = /nonce$|csrf|xsrf|^(?:sesskey|sesc|formhash|authenticity token|token)$/;
const STATIC_FILE = /\.(?:x?html?|md|txt|pdf)$/i;
const SIGN_IN = /^(?:(?:wp|user|service) )?(?:(?:log|sign) ?(?:in|on)|sso|authorize|authenticate)$/;
const SIGN_IN_TITLE = /\b(?:log|sign) ?(?:in|on)\b|登录|登入/i;
/** In characters. A page about signing in says more than its form does. */
const LONGEST_WALL = 600;

const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_.:\s]+/g, ' ')
    .trim()
    .toLowerCase();

const stepsOf = ({ pathname }: URL): string[] =>
  pathname.split('/').flatMap((step) => wordsOf(decoded(step).replace(/\.\w+$/, '')) || []);

/** Whether getting the address may sign the user out, or change or delete something. `isListed`: the site names it as a page. */
export function acts(address: string, label = '', isListed = false): boolean {
  const url = new URL(address);
  const route = routeOf(address);
  // A route runs the page's script, and is judged as a file's address would be.
  if (route && acts(`${url.origin}/${route.replace(/#.*/s, '').replace(/\?|$/, '.html$&')}`, label)) return true;
  const steps = stepsOf(url);
  const says = wordsOf(label);
  for (const [name, value] of url.searchParams) {
    const key = wordsOf(name);
    const verb = COMMAND_PARAMETER.test(key) ? wordsOf(value) : key;
    if (LEAVES.test(verb) || CHANGES.test(verb) || FORGERY_GUARD.test(key)) return true;
  }
  const namesRecord = url.search !== '' || steps.some((step, at) => at > 0 && /^\d+$|^[\da-f ]{16,}$/.test(step));
  const isStatic = url.search === '' && (isListed || route !== '' || STATIC_FILE.test(url.pathname));
  if (steps.some((step) => LEAVES.test(step) && !(isStatic && step.split(' ').length > 2))) return true;
  if (LEAVING_LABEL.test(says) && !(isStatic && says.split(' ').length > 2)) return true;
  if (isStatic) return namesRecord && steps.slice(-2).some((step) => /^\w+$/.test(step) && DESTROYS.test(step));
  if (DESTROYING_LABEL.test(says) && (namesRecord || OWN_THING.test(says))) return true;
  // In `/2024/05/delete-a-branch` the number is a date, and the rest a title.
  const verbs = steps.slice(-2).filter((step) => step.split(' ').length <= 2);
  // After a version's number, `block-storage` is a title too.
  const changes = (step: string) => namesRecord && (url.search ? CHANGES.test(step) : CHANGES.exec(step)?.[0] === step);
  return verbs.some((step) => DESTROYS.test(step) || changes(step));
}

const ACTING_ATTRIBUTES = ['data-confirm', 'data-turbo-confirm', 'hx-post', 'hx-put', 'hx-patch', 'hx-delete'];

/** Frameworks mark the links that their scripts send as something other than a GET. */
export function isMarkedToAct(link: Element): boolean {
  const method = link.getAttribute('data-method') ?? link.getAttribute('data-turbo-method') ?? 'get';
  return (
    method.toLowerCase() !== 'get' ||
    ACTING_ATTRIBUTES.some((name) => link.hasAttribute(name)) ||
    /\bconfirm\(/.test(link.getAttribute('onclick') ?? '')
  );
}

export function isSignInAddress(address: string): boolean {
  const url = new URL(address);
  return stepsOf(url).some((step) => SIGN_IN.test(step)) || SIGN_IN.test(url.hostname.split('.')[0] ?? '');
}

/** `size` counts the characters of the page's main text. */
export function isLoginWall(document: Document, title: string, size: number): boolean {
  if (size > LONGEST_WALL) return false;
  const aside = 'header, nav, aside, footer, dialog, [role="dialog"], [hidden], [style*="display:none"]';
  const has = (selector: string) =>
    Array.from(document.querySelectorAll(selector)).some((field) => !field.closest(aside));
  return (
    has('input[type="password"]') ||
    (SIGN_IN_TITLE.test(title) && has('input[type="email"], input[autocomplete="username"], form[method="post"]'))
  );
}
