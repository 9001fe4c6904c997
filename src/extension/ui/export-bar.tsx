import { t } from '../i18n.ts';
import { offscreen } from '../messages.ts';
import { Button } from './controls.tsx';
import { download } from './download.ts';
import type { Announce } from './use-announcer.ts';

export async function copyText(text: string, done = t('copiedPage')): Promise<string> {
  await offscreen.copy(text);
  return done;
}

interface Props {
  title: string;
  markdown: string | undefined;
  saveChunks(): Promise<string>;
  announce: Announce;
}

export function ExportBar({ title, markdown = '', saveChunks, announce }: Props) {
  const disabled = !markdown;
  return (
    <footer class="export-bar row wrap">
      <Button look="primary" icon="copy" disabled={disabled} onClick={() => announce(() => copyText(markdown))}>
        {t('copy')}
      </Button>
      <Button
        icon="download"
        disabled={disabled}
        onClick={() => announce(async () => download(title, 'md', [markdown]))}
      >
        {t('downloadMarkdown')}
      </Button>
      <Button icon="download" title={t('formatHint_jsonl')} disabled={disabled} onClick={() => announce(saveChunks)}>
        JSONL
      </Button>
    </footer>
  );
}
