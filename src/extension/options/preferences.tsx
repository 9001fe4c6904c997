import type { ComponentChildren } from 'preact';
import { CHOICES, resolveOutput } from '../../document/options.ts';
import { ENCODINGS } from '../../tokens/encodings.ts';
import { t } from '../i18n.ts';
import { type Settings, saveSettings } from '../storage/settings.ts';
import { useSettings } from '../ui/use-settings.ts';

function Setting({ name, hint, children }: { name: string; hint: string; children: ComponentChildren }) {
  return (
    <li>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label class="setting row">
        <span class="grow">
          <strong>{name}</strong>
          <span class="muted small">{hint}</span>
        </span>
        {children}
      </label>
    </li>
  );
}

export function Preferences() {
  const settings = useSettings();
  if (!settings) return null;
  const preset = resolveOutput({ mode: settings.mode });

  const menu = (key: keyof Settings, choices: [value: string, label: string][]) => (
    <select
      value={String(settings[key] ?? '')}
      onChange={({ currentTarget }) => saveSettings({ [key]: currentTarget.value || undefined })}
    >
      {choices.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  const overriding = <Key extends 'links' | 'images' | 'tables'>(
    key: Key,
    labelOf: (value: (typeof CHOICES)[Key][number]) => string,
  ) => (
    <Setting name={t(key)} hint={t(`${key}Hint`)}>
      {menu(key, [
        ['', t('followMode', labelOf(preset[key]))],
        ...CHOICES[key].map((value): [string, string] => [value, labelOf(value)]),
      ])}
    </Setting>
  );
  const toggle = (key: 'frontMatter' | 'skipPopup' | 'collects') => (
    <Setting name={t(key)} hint={t(`${key}Hint`)}>
      <input
        type="checkbox"
        checked={settings[key]}
        onChange={({ currentTarget }) => saveSettings({ [key]: currentTarget.checked })}
      />
    </Setting>
  );

  return (
    <section class="stack">
      <h2>{t('copyingOptions')}</h2>
      <ul class="card list">
        <Setting name={t('defaultMode')} hint={t(`modeHint_${settings.mode}`)}>
          {menu(
            'mode',
            CHOICES.mode.map((mode) => [mode, t(`mode_${mode}`)]),
          )}
        </Setting>
        {overriding('links', (value) => t(`links_${value}`))}
        {overriding('images', (value) => t(`images_${value}`))}
        {overriding('tables', (value) => t(`tables_${value}`))}
        {toggle('frontMatter')}
        <Setting name={t('tokenizer')} hint={t('tokenizerHint')}>
          {menu(
            'tokenizer',
            ENCODINGS.map((name) => [name, name]),
          )}
        </Setting>
        {toggle('collects')}
        {toggle('skipPopup')}
      </ul>
    </section>
  );
}
