import type { Root } from 'mdast';
import type { Clip } from '../clip.ts';
import { addPiece, loadPieces } from '../collection/pieces.ts';
import { formatNumber, t } from '../i18n.ts';
import { offscreen } from '../offscreen/client.ts';
import { openCollection } from '../screens.ts';
import { outputOf, type Settings } from '../storage/settings.ts';
import { Button } from './controls.tsx';
import { download } from './download.ts';
import { useLive } from './use-live.ts';
import { STORAGE_EVENTS } from './use-settings.ts';

export async function copyText(text: string, done = t('copiedPage')): Promise<string> {
  await offscreen.copy(text);
  return done;
}

export type ExportKind = 'copy' | 'markdown' | 'chunks' | 'piece';

/** Copies or saves a clip. Returns the words that say so. */
export async function exportClip(kind: ExportKind, clip: Clip, treeOf: () => Root | Promise<Root>, settings: Settings) {
  const { markdown, metadata } = clip;
  if (kind === 'copy') return copyText(markdown);
  if (kind === 'piece') return addPiece(clip);
  if (kind === 'markdown') return download(metadata.title, 'md', [markdown]);
  const document = { tree: await treeOf(), metadata };
  const jsonl = await offscreen.chunkPage({ document, output: outputOf(settings), tokenizer: settings.tokenizer });
  return download(metadata.title, 'jsonl', [jsonl]);
}

export function ExportBar({ disabled = false, onExport }: { disabled?: boolean; onExport(kind: ExportKind): unknown }) {
  const pieces = useLive(loadPieces, STORAGE_EVENTS)?.length ?? 0;
  return (
    <footer class="export-bar row wrap">
      <Button look="primary" icon="copy" disabled={disabled} onClick={() => onExport('copy')}>
        {t('copy')}
      </Button>
      <Button icon="download" disabled={disabled} onClick={() => onExport('markdown')}>
        {t('downloadMarkdown')}
      </Button>
      <Button icon="download" title={t('formatHint_jsonl')} disabled={disabled} onClick={() => onExport('chunks')}>
        JSONL
      </Button>
      <div class="collection row small">
        <Button look="link" icon="plus" disabled={disabled} onClick={() => onExport('piece')}>
          {t('addToCollection')}
        </Button>
        {pieces > 0 && (
          <Button look="link" onClick={openCollection}>
            {t('openCollection')}
            <span class="badge">{formatNumber(pieces)}</span>
          </Button>
        )}
      </div>
    </footer>
  );
}
