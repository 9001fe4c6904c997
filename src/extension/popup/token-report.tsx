import { useState } from 'preact/hooks';
import type { EncodingName } from '../../tokens/encodings.ts';
import type { Clip } from '../clip.ts';
import { counted, describeCause, describeSaving, formatNumber, t } from '../i18n.ts';
import { baselineOf } from '../tab/connect.ts';
import { Button } from '../ui/controls.tsx';
import { copyText } from '../ui/export-bar.tsx';
import type { Announce } from '../ui/use-announcer.ts';
import { useAsync } from '../ui/use-async.ts';
import { useTokens } from '../ui/use-tokens.ts';

interface Props {
  tabId: number;
  clip: Clip | undefined;
  tokenizer: EncodingName | undefined;
  announce: Announce;
}

export function TokenReport({ tabId, clip, tokenizer, announce }: Props) {
  const [isCompared, setCompared] = useState(false);
  const baseline = useAsync(() => (isCompared ? baselineOf(tabId) : undefined), [isCompared, clip]);
  const theirs = baseline.value;
  const ourCounts = useTokens(clip && [clip.markdown, clip.pageText ?? ''], tokenizer, clip);
  const theirCounts = useTokens(theirs === undefined ? undefined : [theirs], tokenizer, theirs);

  const [tokens, pageTokens] = (!ourCounts.pending && ourCounts.value) || [];
  // A PDF has no page of text to compare with.
  const isPdf = clip !== undefined && 'pageCount' in clip;
  const bars = [
    { name: t('visibleText'), tokens: pageTokens },
    { name: 'FeedMark', tokens, isOurs: true },
    ...(isCompared ? [{ name: 'Readability', tokens: theirCounts.value?.[0] }] : []),
  ];
  const longest = Math.max(1, ...bars.map((bar) => bar.tokens ?? 0));
  const cause = ourCounts.cause ?? baseline.cause;

  return (
    <section class="report card stack" aria-label={t('tokenReport')}>
      <div class="row" aria-live="polite">
        <strong class="total number">{tokens === undefined ? t('counting') : counted('tokens', tokens)}</strong>
        <span class="grow clipped muted small" title={tokenizer}>
          {tokenizer}
        </span>
        {tokens !== undefined && pageTokens !== undefined && pageTokens > 0 && (
          <span class={`badge ${tokens <= pageTokens ? 'good' : ''}`} title={t('savingHint')}>
            {describeSaving(tokens, pageTokens)}
          </span>
        )}
      </div>
      <dl class="bars small" hidden={isPdf}>
        {bars.map((bar) => (
          <div key={bar.name} class={bar.isOurs ? 'ours' : ''}>
            <dt>{bar.name}</dt>
            <dd class="track" aria-hidden="true">
              <span style={{ width: `${((bar.tokens ?? 0) / longest) * 100}%` }} />
            </dd>
            <dd class="number">{bar.tokens === undefined ? '…' : formatNumber(bar.tokens)}</dd>
          </div>
        ))}
      </dl>
      <div class="row small">
        <span class="grow muted">{clip && counted('blocksRemoved', clip.removed.length)}</span>
        {isPdf ? null : theirs === '' ? (
          <span class="muted">{t('baselineEmpty')}</span>
        ) : (
          <Button
            look="link"
            title={t('compareHint')}
            disabled={!clip}
            onClick={() => (theirs ? announce(() => copyText(theirs, t('copiedBaseline'))) : setCompared(true))}
          >
            {t(theirs ? 'copyBaseline' : 'compare')}
          </Button>
        )}
      </div>
      {cause && (
        <p class="small" role="alert">
          {describeCause(cause)}
        </p>
      )}
    </section>
  );
}
