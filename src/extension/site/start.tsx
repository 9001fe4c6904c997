import { useState } from 'preact/hooks';
import { addressesIn, isWithin, resolve } from '../../site/address.ts';
import { newPlan, type Plan } from '../../site/plan.ts';
import { counted, t } from '../i18n.ts';
import { saveSettings } from '../storage/settings.ts';
import { Cards, Option } from '../ui/choices.tsx';
import { Button, ModeSwitch, Notice } from '../ui/controls.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useSettings } from '../ui/use-settings.ts';
import { askForAccess } from './network.ts';

const KINDS = ['site', 'thread', 'list'] as const;
const NAMED_HOSTS = 3;

/** As an address bar would take it. */
const addressOf = (typed: string) => resolve(typed.includes('://') ? typed : `https://${typed}`);

/** `asked` is what the button or the menu passed on. */
export function Start({ asked, onStart }: { asked: URLSearchParams; onStart(plan: Plan): Promise<void> }) {
  const settings = useSettings();
  const [kind, setKind] = useState(KINDS.find((each) => each === asked.get('kind')) ?? 'site');
  const [address, setAddress] = useState(asked.get('url') ?? '');
  const [list, setList] = useState('');
  const [folder, setFolder] = useState('');
  const [rendersAll, setRendersAll] = useState(false);
  const [problem, announce] = useAnnouncer();

  const addresses = kind === 'list' ? addressesIn(list) : [addressOf(address.trim()) ?? []].flat();
  const [first = ''] = addresses;
  const isScoped = kind === 'site' && first !== '' && folder.trim() !== '';
  const scope = isScoped ? resolve(folder.trim().replace(/\/*$/, '/'), new URL('/', first).href) : undefined;
  const isScopeWrong = isScoped && !(scope && isWithin(first, scope));
  const hosts = [...new Set(addresses.map((url) => new URL(url).hostname))];
  const named = hosts.slice(0, NAMED_HOSTS).join(', ') + (hosts.length > NAMED_HOSTS ? ', …' : '');

  async function start(): Promise<string | undefined> {
    if (!(await askForAccess(addresses))) return t('siteDenied');
    await onStart({ ...newPlan(kind, addresses, rendersAll), scope, isReviewed: true });
  }
  return (
    <>
      <Cards
        label={t('siteKind')}
        choices={KINDS}
        chosen={kind}
        wordsOf={(each) => [t(`siteKind_${each}`), t(`siteKindHint_${each}`)]}
        onChange={setKind}
      />
      {kind === 'list' ? (
        <label class="field">
          {t('siteAddresses')}
          <textarea value={list} spellcheck={false} onInput={(event) => setList(event.currentTarget.value)} />
        </label>
      ) : (
        <label class="field">
          {t('siteAddress')}
          <input type="text" value={address} onInput={(event) => setAddress(event.currentTarget.value)} />
        </label>
      )}
      {kind === 'site' && (
        <label class="field">
          {t('siteScope')}
          <input type="text" value={folder} onInput={(event) => setFolder(event.currentTarget.value)} />
          {isScopeWrong && <span class="cause small">{t('siteBadScope')}</span>}
        </label>
      )}
      <Option name={t('siteRendersAll')} hint={t('siteRendersAllHint')} isOn={rendersAll} onChange={setRendersAll} />
      {problem && <Notice tone="bad">{problem.text}</Notice>}
      <footer class="start row wrap">
        <ModeSwitch mode={settings?.mode} onChange={(mode) => saveSettings({ mode })} />
        <p class="grow muted small">{named && t('siteWhyAccess', named)}</p>
        <Button look="primary" disabled={!first || isScopeWrong} onClick={() => announce(start)}>
          {kind === 'list' ? counted('exportPages', addresses.length) : t(kind === 'site' ? 'siteFind' : 'siteStart')}
        </Button>
      </footer>
    </>
  );
}
