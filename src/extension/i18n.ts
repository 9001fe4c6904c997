import browser from 'webextension-polyfill';
import type english from '../../public/_locales/en/messages.json';
import type { ClipWarning, Removal } from './clip.ts';
import type { Cause } from './failure.ts';

export type MessageKey = keyof typeof english;
type CountedKey<Key = MessageKey> = Key extends `${infer Base}_one` ? Base : never;

export const formatNumber = (value: number) => value.toLocaleString(t('language'));

export function t(key: MessageKey, ...values: (string | number)[]): string {
  return browser.i18n.getMessage(
    key,
    values.map((value) => (typeof value === 'number' ? formatNumber(value) : value)),
  );
}

/** A message that has a singular form. */
export const counted = (key: CountedKey, count: number) => t(count === 1 ? `${key}_one` : key, count);

type Underscored<Code> = Code extends `${infer Head}-${infer Tail}` ? `${Head}_${Underscored<Tail>}` : Code;

/** Message keys cannot hold a hyphen. The type makes a code with no message a compile error. */
const underscored = <Code extends string>(code: Code) => code.replaceAll('-', '_') as Underscored<Code>;

export const describeCause = ({ code, detail }: Cause) => t(`failure_${code}`, detail);

export const describeWarning = ({ code, values }: ClipWarning) => t(`warning_${underscored(code)}`, ...values);

export function describeRemoval({ reason, links }: Removal): string {
  const name = t(`reason_${underscored(reason)}`);
  return links > 1 ? t('reasonWithLinks', name, links) : name;
}

export function describeSaving(tokens: number, pageTokens: number): string {
  // Rounding up would call a short copy of a long page 100% saved.
  const percent = Math.min(99, Math.round((1 - tokens / Math.max(pageTokens, 1)) * 100));
  return percent < 0 ? t('savingNone', -percent) : t('saving', percent);
}
