import { counted, describeWarning, t } from '../i18n.ts';
import { Button } from '../ui/controls.tsx';
import { Excerpt } from '../ui/excerpt.tsx';
import type { Piece } from './pieces.ts';

interface Props {
  piece: Piece;
  tokens: number | undefined;
  isFirst: boolean;
  isLast: boolean;
  onMove(step: 1 | -1): unknown;
  onRemove(): unknown;
}

/** What follows the title and the address, which the row shows already. */
function bodyOf({ markdown, url }: Piece): string {
  const headerEnd = markdown.indexOf('\n\n', markdown.indexOf(url));
  return markdown.slice(headerEnd + 1).trim();
}

export function PieceRow({ piece, tokens, isFirst, isLast, onMove, onRemove }: Props) {
  return (
    <li class="piece row">
      <div class="grow">
        <h2 class="clipped">{piece.title}</h2>
        <p class="muted small clipped">{piece.url}</p>
        <Excerpt text={bodyOf(piece)} />
        <p class="caveat small">{piece.warnings.map(describeWarning).join(' ')}</p>
      </div>
      <span class="badge number">{tokens === undefined ? '…' : counted('tokens', tokens)}</span>
      <Button look="quiet" icon="up" title={t('moveUp')} disabled={isFirst} onClick={() => onMove(-1)} />
      <Button look="quiet" icon="down" title={t('moveDown')} disabled={isLast} onClick={() => onMove(1)} />
      <Button look="quiet" icon="close" title={t('removePiece')} onClick={onRemove} />
    </li>
  );
}
