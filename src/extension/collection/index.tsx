import { useState } from 'preact/hooks';
import { counted, t } from '../i18n.ts';
import { joinDocuments } from '../join-documents.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { copyText } from '../ui/export-bar.tsx';
import { Logo } from '../ui/icon.tsx';
import { mount } from '../ui/mount.ts';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useLive } from '../ui/use-live.ts';
import { STORAGE_EVENTS, useSettings } from '../ui/use-settings.ts';
import { useTokens } from '../ui/use-tokens.ts';
import { PieceRow } from './piece-row.tsx';
import { editPieces, loadPieces, type Piece } from './pieces.ts';

/** Neighbouring pieces that were removed, and where they stood. */
interface Removal {
  at: number;
  pieces: Piece[];
}

function moved(pieces: Piece[], id: string, step: number): Piece[] {
  const at = pieces.findIndex((piece) => piece.id === id);
  const [piece, neighbour] = [pieces[at], pieces[at + step]];
  return piece && neighbour ? pieces.with(at, neighbour).with(at + step, piece) : pieces;
}

function Pieces({ pieces }: { pieces: Piece[] }) {
  const tokenizer = useSettings()?.tokenizer;
  const [announcement, announce] = useAnnouncer();
  const [removals, setRemovals] = useState<Removal[]>([]);
  const texts = pieces.map(({ markdown }) => markdown);
  const prompt = joinDocuments(texts);
  const counts = useTokens([prompt, ...texts], tokenizer, pieces);
  const [total, ...tokens] = (!counts.pending && counts.value) || [];

  const remove = (removal: Removal) =>
    announce(async () => {
      await editPieces((all) => all.filter(({ id }) => !removal.pieces.some((piece) => piece.id === id)));
      setRemovals((earlier) => [...earlier, removal]);
    });
  const undo = (removal: Removal) =>
    announce(async () => {
      const isGone = (all: Piece[]) => (piece: Piece) => !all.some(({ id }) => id === piece.id);
      await editPieces((all) => all.toSpliced(removal.at, 0, ...removal.pieces.filter(isGone(all))));
      setRemovals((earlier) => earlier.filter((each) => each !== removal));
    });

  const latest = removals.at(-1);
  const disabled = pieces.length === 0;
  return (
    <>
      <section class="summary card padded stack">
        <div class="row">
          <h2 class="grow">{counted('pieces', pieces.length)}</h2>
          <strong class="total number" title={tokenizer}>
            {total === undefined ? t('counting') : counted('tokens', total)}
          </strong>
        </div>
        <div class="row wrap">
          <Button look="primary" icon="copy" disabled={disabled} onClick={() => announce(() => copyText(prompt))}>
            {t('copyPrompt')}
          </Button>
          <Button
            icon="download"
            disabled={disabled}
            onClick={() => announce(() => download(t('collection'), 'md', [prompt]))}
          >
            {t('downloadMarkdown')}
          </Button>
          <Button disabled={disabled} onClick={() => remove({ at: 0, pieces })}>
            {t('removeAll')}
          </Button>
          <p class="grow muted" role="status">
            {!announcement?.failed && announcement?.text}
          </p>
        </div>
      </section>
      {announcement?.failed && <Notice tone="bad">{announcement.text}</Notice>}
      <ol class="card list">
        {pieces.map((piece, at) => (
          <PieceRow
            key={piece.id}
            piece={piece}
            tokens={tokens[at]}
            isFirst={at === 0}
            isLast={at === pieces.length - 1}
            onMove={(step) => announce(() => editPieces((all) => moved(all, piece.id, step)))}
            onRemove={() => remove({ at, pieces: [piece] })}
          />
        ))}
        {disabled && <li class="placeholder">{t('noPieces')}</li>}
      </ol>
      {latest && (
        <Notice
          action={
            <Button look="link" onClick={() => undo(latest)}>
              {t('undo')}
            </Button>
          }
        >
          {counted('piecesRemoved', latest.pieces.length)}
        </Notice>
      )}
    </>
  );
}

function CollectionPage() {
  const pieces = useLive(loadPieces, STORAGE_EVENTS);
  return (
    <main class="sheet stack">
      <header class="row">
        <Logo size={40} />
        <div>
          <h1>{t('collection')}</h1>
          <p class="muted">{t('collectionHint')}</p>
        </div>
      </header>
      {pieces && <Pieces pieces={pieces} />}
    </main>
  );
}

mount(<CollectionPage />, 'collection');
