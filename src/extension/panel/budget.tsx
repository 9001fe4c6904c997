import { useState } from 'preact/hooks';
import { t } from '../i18n.ts';
import { INVALID_BUDGET } from './compose.ts';

export function Budget({ budget, onChange }: { budget: number | undefined; onChange(budget?: number): void }) {
  // What is typed stays apart from the budget until it is confirmed.
  const [typed, setTyped] = useState(String(budget ?? ''));
  function confirm({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const limit = field.validity.valid ? field.valueAsNumber || undefined : INVALID_BUDGET;
    if (limit !== budget) onChange(limit);
  }
  return (
    <label class="budget row muted" title={t('budgetHint')}>
      {t('budgetBefore')}
      <input
        type="number"
        min={1}
        placeholder={t('noLimit')}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={confirm}
        onBlur={confirm}
      />
      {t('budgetAfter')}
    </label>
  );
}
