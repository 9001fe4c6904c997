import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n.ts';

interface Props {
  kind: 'pages' | 'password';
  initial: string | undefined;
  pageCount?: number | undefined;
  onSubmit(value: string): void;
}

export function PdfForm({ kind, initial = '', pageCount, onSubmit }: Props) {
  const [value, setValue] = useState(initial);
  const field = useRef<HTMLInputElement>(null);
  const isPassword = kind === 'password';
  useEffect(() => (isPassword ? field.current?.focus() : undefined), [isPassword]);
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(value);
  };
  return (
    <form class="pdf-form row small" onSubmit={submit}>
      <label class="row grow">
        {t(isPassword ? 'pdfPassword' : 'pdfPages')}
        <input
          ref={field}
          class="grow"
          {...(isPassword ? { type: 'password' } : { type: 'text', placeholder: t('pdfPagesHint') })}
          autocomplete="off"
          value={value}
          onInput={({ currentTarget }) => setValue(currentTarget.value)}
        />
      </label>
      {pageCount !== undefined && <span class="muted number">{`/ ${pageCount}`}</span>}
      <button type="submit" class={isPassword ? 'primary' : ''}>
        {t(isPassword ? 'unlock' : 'copyPages')}
      </button>
    </form>
  );
}
