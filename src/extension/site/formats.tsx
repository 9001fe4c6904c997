import { useState } from 'preact/hooks';
import { t } from '../i18n.ts';
import { FORMATS } from '../storage/job.ts';
import { Cards } from '../ui/choices.tsx';
import type { SiteFormat, SiteJob } from './job.ts';

/** Every format is written from the stored pages, so the choice can change at any time. */
export function Formats({ job, onChange }: { job: SiteJob; onChange?(): void }) {
  const [format, setFormat] = useState(job.format);
  const choices: SiteFormat[] = job.plan.kind === 'thread' ? ['clipboard', 'markdown', 'jsonl'] : [...FORMATS, 'llms'];
  function choose(chosen: SiteFormat): void {
    job.format = chosen;
    setFormat(chosen);
    onChange?.();
  }
  return (
    <Cards
      label={t('output')}
      choices={choices}
      chosen={format}
      wordsOf={(each) => [t(`format_${each}`), t(`formatHint_${each}`)]}
      onChange={choose}
    />
  );
}
