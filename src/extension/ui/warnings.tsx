import type { ClipWarning } from '../clip.ts';
import { describeWarning, t } from '../i18n.ts';
import { Button, Notice } from './controls.tsx';

export function Warnings({ warnings, onWholePage }: { warnings: ClipWarning[]; onWholePage(): void }) {
  if (warnings.length === 0) return null;
  const wholePage = (
    <Button look="link" onClick={onWholePage}>
      {t('copyWholePage')}
    </Button>
  );
  return (
    <div class="warnings stack small">
      {warnings.map((warning) => (
        <Notice key={describeWarning(warning)} tone="warn" action={warning.code === 'thin' && wholePage}>
          {describeWarning(warning)}
        </Notice>
      ))}
    </div>
  );
}
