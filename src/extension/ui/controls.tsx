import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { CHOICES, type Mode } from '../../document/options.ts';
import { formatNumber, t } from '../i18n.ts';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  onClick(): unknown;
  look?: 'primary' | 'quiet' | 'link';
  icon?: IconName;
  /** A tooltip; also the name of a button that has no text. */
  title?: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, look, icon, title, disabled, children }: ButtonProps) {
  const label = children ? undefined : title;
  return (
    <button type="button" class={look} title={title} aria-label={label} disabled={disabled} onClick={() => onClick()}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface NoticeProps {
  tone?: 'info' | 'warn' | 'bad';
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone = 'info', action, children }: NoticeProps) {
  return (
    <div class={`notice row ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon name={tone === 'info' ? 'info' : 'alert'} />
      <div class="grow">{children}</div>
      {action}
    </div>
  );
}

export function ModeSwitch({ mode, onChange }: { mode: Mode | undefined; onChange(mode: Mode): unknown }) {
  return (
    <fieldset class="segments" aria-label={t('mode')}>
      {CHOICES.mode.map((each) => (
        <label key={each} title={t(`modeHint_${each}`)}>
          {t(`mode_${each}`)}
          <input type="radio" name="mode" checked={each === mode} onChange={() => onChange(each)} />
        </label>
      ))}
    </fieldset>
  );
}

interface Tab {
  label: string;
  count?: number | undefined;
  content: ComponentChildren;
}

export function Tabs({ tabs }: { tabs: Tab[] }) {
  const [shown, setShown] = useState(0);
  const id = useId();
  function move({ key }: KeyboardEvent): void {
    const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;
    const next = (wanted + tabs.length) % tabs.length;
    setShown(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }
  return (
    <section class="tabs card">
      <div role="tablist" onKeyDown={move}>
        {tabs.map(({ label, count }, index) => (
          <button
            key={label}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === shown}
            tabIndex={index === shown ? 0 : -1}
            onClick={() => setShown(index)}
          >
            {label}
            {count !== undefined && <span class="badge">{formatNumber(count)}</span>}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must be reachable by keyboard */}
      <div key={shown} role="tabpanel" aria-labelledby={`${id}-${shown}`} tabIndex={0}>
        {tabs[shown]?.content}
      </div>
    </section>
  );
}

/** Draws a long list a part at a time, since laying all of it out would freeze the screen. */
export function useGradual(total: number, step: number): [limit: number, more: ComponentChildren] {
  const [limit, setLimit] = useState(step);
  const more = total > limit && (
    <p class="placeholder">
      <Button onClick={() => setLimit(limit + step)}>{t('showMore')}</Button>
    </p>
  );
  return [limit, more];
}

export function Source({ markdown }: { markdown: string }) {
  const [limit, more] = useGradual(markdown.length, 20_000);
  return (
    <>
      <pre class="source">{markdown.slice(0, limit)}</pre>
      {more}
    </>
  );
}
