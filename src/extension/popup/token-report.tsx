import { useState } from 'preact/hooks';
import type { EncodingName } from '../../tokens/encodings.ts';
import type { Clip } from '../clip.ts';
import { counted, describeCause, describeSaving, formatNumber, t } from '../i18n.ts';
import { offscreen } from '../messages.ts';
import { baselineOf, connect } from '../tab/connect.ts';
import { Button } from '../ui/controls.tsx';
import { copyText } from '../ui/export-bar.tsx';
import type { Announce } from '../ui/use-announcer.ts';
import { useAsync } from '../ui/use-async.ts';

interface Props {
  tabId: number;
  clip: Clip | undefined;
  tokenizer: EncodingName | undefined;
  announce: Announce;
}

function useCounted(
  text: () => Promise<string> | string | undefined,
  tokenizer: EncodingName | undefined,
  input: unknown,
) {
  return useAsync(async () => {
    const value = tokenizer && input ? await text() : undefined;
    if (!tokenizer || value === undefined) return undefined;
    const [tokens = 0] = await offscreen.count({ texts: [value], tokenizer });
    return { text: value, tokens };
  }, [tokenizer, input]);
}

export function TokenReport({ tabId, clip, tokenizer, announce }: Props) {
  const [isCompared, setCompared] = useState(false);
  const ours = useCounted(() => clip?.markdown, tokenizer, clip);
  const page = useCounted(async () => (await connect(tabId)).content.visibleText(), tokenizer, Boolean(clip));
  const baseline = useCounted(() => baselineOf(tabId), tokenizer, isCompared);

  const tokens = ours.pending ? undefined : ours.value?.tokens;
  const bars = [
    { name: t('visibleText'), tokens: page.value?.tokens },
    { name: 'FeedMark', tokens, isOurs: true },
    ...(isCompared ? [{ name: 'Readability', tokens: baseline.value?.tokens }] : []),
  ];
  const longest = Math.max(1, ...bars.map((bar) => bar.tokens ?? 0));
  const cause = ours.cause ?? baseline.cause;
  const theirs = baseline.value?.text;

  return (
    <section class="report card stack" aria-label={t('tokenReport')}>
      <div class="row" aria-live="polite">
        <strong class="total number">{tokens === undefined ? t('counting') : counted('tokens', tokens)}</strong>
        <span class="grow clipped muted small" title={tokenizer}>
          {tokenizer}
        </span>
        {tokens !== undefined && page.value && (
          <span class={`badge ${tokens <= page.value.tokens ? 'good' : ''}`} title={t('savingHint')}>
            {describeSaving(tokens, page.value.tokens)}
          </span>
        )}
      </div>
      <dl class="bars small">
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
        {theirs === '' ? (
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
