import { t } from '../i18n.ts';
import { Button } from '../ui/controls.tsx';
import type { Choice, Edits } from './edits.ts';

interface Props {
  edits: Edits;
  lost: number[];
  onUndo(choice: Choice): void;
  onRemember(choice: Choice): void;
  onMainContent(): void;
}

/** The user's changes to this page, newest first. */
export function Changes({ edits: { choices, wholePage }, lost, onUndo, onRemember, onMainContent }: Props) {
  if (choices.length === 0 && !wholePage) return null;
  return (
    <ul class="changes list small" aria-label={t('yourChanges')}>
      {choices.toReversed().map((choice) => (
        <li key={choice.key} class="row">
          <span class="grow clipped" title={choice.label}>
            <strong>{t(`choice_${choice.kind}`)}</strong> {choice.label}
          </span>
          {lost.includes(choice.key) || choice.isRemembered ? (
            <span class="state muted">{t(lost.includes(choice.key) ? 'choiceLost' : 'choiceRemembered')}</span>
          ) : (
            <Button look="link" onClick={() => onRemember(choice)}>
              {t(choice.kind === 'root' ? 'makeRoot' : 'remember')}
            </Button>
          )}
          <Button look="quiet" icon="close" title={t('undo')} onClick={() => onUndo(choice)} />
        </li>
      ))}
      {wholePage && (
        <li class="row">
          <strong class="grow">{t('showingWholePage')}</strong>
          <Button look="quiet" icon="close" title={t('undo')} onClick={onMainContent} />
        </li>
      )}
    </ul>
  );
}
