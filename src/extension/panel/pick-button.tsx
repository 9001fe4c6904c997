import { useEffect, useState } from 'preact/hooks';
import type { Mark } from '../content/marks.ts';
import { t } from '../i18n.ts';
import type { Page } from '../tab/connect.ts';
import { Button } from '../ui/controls.tsx';

const PICKER_KEY = /^(?:Arrow\w+|Enter|Escape)$/;

export function PickButton({ content, onPick }: { content: Page['content']; onPick(mark: Mark): void }) {
  const [isPicking, setPicking] = useState(false);

  useEffect(() => {
    if (!isPicking) return;
    function forward(event: KeyboardEvent): void {
      if (!PICKER_KEY.test(event.key)) return;
      event.preventDefault();
      void content.pressPickerKey(event.key);
    }
    addEventListener('keydown', forward, { capture: true });
    return () => removeEventListener('keydown', forward, { capture: true });
  }, [isPicking, content]);

  async function pick(): Promise<void> {
    setPicking(true);
    // Leaving the page cancels the pick.
    const mark = await content.pickElement(t('pickerHint')).catch(() => undefined);
    setPicking(false);
    if (mark) onPick(mark);
  }

  return (
    <Button icon={isPicking ? 'close' : 'pick'} onClick={isPicking ? () => content.pressPickerKey('Escape') : pick}>
      {t(isPicking ? 'cancel' : 'pick')}
    </Button>
  );
}
