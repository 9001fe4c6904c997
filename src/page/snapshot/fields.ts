// What a form field shows, and whether that may be copied.
import { attribute, isChecked, styleOf } from './dom.ts';
import type { Page, PageElement } from './nodes.ts';
import { closest, elementsOfKind, rawText, squash } from './query.ts';

type Field = Partial<HTMLInputElement> & Element;

const LONGEST_NAME = 24;
/** In nodes. */
const FARTHEST_NAME = 8;
const NO_VALUE = /^(?:password|hidden|file|submit|reset|button|image|search)$/;
const SECRET_USE = /password|one-time-code|\bcc-/i;
const SECRET_NAME =
  /passw|passphrase|passcode|pwd|secret|\b(?:cv[vcn]2?|csc|t?otp|2fa|mfa|ssn|iban)\b|\b(?:cc|card) ?(?:n[ou]|exp|code|holder)|credit card|expiry|one time|(?:verif|confirm|auth|sms|security|recovery|backup|digit).{0,12}code|(?:api|private|access) ?key|密码|密碼|验证码|驗證碼|动态码|安全码|卡号|卡號/;
/** These are also a chip's pin, a postal code and a count of tokens, so the value decides. */
const SECRET_BY_VALUE: [RegExp, RegExp][] = [
  [/\bpin\b|^code\b/, /^\d{4,8}$/],
  [/\btoken\b/, /^\S{12,}$/],
];

export const isField = ({ tag }: { tag: string }): boolean => tag === 'input' || tag === 'select' || tag === 'textarea';
export const typeOf = (field: PageElement): string => attribute(field, 'type')?.toLowerCase() ?? '';
export const isFixed = (field: PageElement): boolean =>
  attribute(field, 'readonly') !== null || attribute(field, 'disabled') !== null;

const labelIndexes = new WeakMap<Page, Map<string | null, PageElement>>();

/** The DOM's own `labels` searches the whole page for each field. */
export function labelOf(page: Page, field: PageElement): PageElement | undefined {
  const isLabel = ({ tag }: { tag: string }) => tag === 'label';
  const index =
    labelIndexes.get(page) ?? new Map(elementsOfKind(page, isLabel).map((label) => [attribute(label, 'for'), label]));
  labelIndexes.set(page, index);
  return (field.id ? index.get(field.id) : undefined) ?? closest(field, isLabel, 4);
}

/** For a box or a radio button, native or by its role; undefined for anything else. */
export function tickOf(element: PageElement): { isRadio: boolean; isOn: boolean } | undefined {
  const isNative = element.tag === 'input';
  const kind = isNative ? typeOf(element) : element.role;
  if (kind !== 'checkbox' && kind !== 'radio' && kind !== 'switch') return undefined;
  return {
    isRadio: kind === 'radio',
    isOn: isNative ? isChecked(element) : attribute(element, 'aria-checked') === 'true',
  };
}

/** Empty for a secret, and for a field that shows only a prompt. */
export function shownValue(page: Page, field: PageElement): string {
  if (NO_VALUE.test(typeOf(field)) || tickOf(field)) return '';
  const value = field.tag === 'select' ? chosenOptions(field) : ((field.dom as Field).value ?? '');
  return value.trim() && !isSecret(page, field, value.trim()) ? value : '';
}

function chosenOptions(select: PageElement): string {
  const options = Array.from(select.dom.querySelectorAll('option'));
  const marked = options.filter((option) => option.selected ?? option.hasAttribute('selected'));
  const chosen = marked.length > 0 || attribute(select, 'multiple') !== null ? marked : options.slice(0, 1);
  return chosen
    .filter((option) => option.getAttribute('value') !== '')
    .map((option) => squash(option.getAttribute('label') || (option.textContent ?? '')))
    .join(', ');
}

function isSecret(page: Page, field: PageElement, value: string): boolean {
  if (SECRET_USE.test(attribute(field, 'autocomplete') ?? '') || isCardNumber(value)) return true;
  const stated = ['name', 'id', 'aria-label', 'placeholder'].map((name) => attribute(field, name));
  const label = labelOf(page, field);
  const names = [...stated, label ? rawText(page, label).replace(rawText(page, field), '') : wordsBefore(page, field)]
    .join(' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_[\]]/g, ' ')
    .toLowerCase();
  return (
    SECRET_NAME.test(names) ||
    SECRET_BY_VALUE.some(([name, shape]) => name.test(names) && shape.test(value)) ||
    // A code is often typed into a row of boxes, a digit in each.
    attribute(field, 'maxlength') === '1' ||
    /disc|circle|square/.test(styleOf(page, field, '-webkit-text-security'))
  );
}

/** A field without a label is named by the few words before it, unless they name another. */
function wordsBefore({ nodes }: Page, { index }: PageElement): string {
  const near = nodes.slice(Math.max(0, index - FARTHEST_NAME), index);
  return (
    near
      .findLast((node) => isField(node) || node.text?.trim())
      ?.text?.trim()
      .slice(-LONGEST_NAME) ?? ''
  );
}

/** By Luhn's check digit. */
function isCardNumber(value: string): boolean {
  const digits = value.replace(/[ -]/g, '');
  if (!/^[2-6]\d{12,18}$/.test(digits)) return false;
  const terms = Array.from(digits, Number).reverse();
  return terms.reduce((sum, digit, at) => sum + (at % 2 ? 2 * digit - (digit > 4 ? 9 : 0) : digit), 0) % 10 === 0;
}

/** Words that the user is writing and has not sent: in a text area, or in a one-line box that nothing labels. */
export function isDraft(page: Page, field: PageElement): boolean {
  if (field.tag === 'select' || isFixed(field) || !page.hasLayout) return false;
  const dom = field.dom as Field;
  // Frameworks copy what is typed into the default value, but the browser remembers who changed it.
  const isTouched = dom.matches(':focus, :user-valid, :user-invalid');
  if (field.tag === 'textarea') return isTouched || dom.value !== dom.defaultValue;
  const isNamed =
    labelOf(page, field) !== undefined || closest(field, ({ construct }) => construct === 'table') !== undefined;
  return isTouched && !isNamed && dom.type === 'text' && /[^\d\s.,+-]/.test(dom.value ?? '');
}
