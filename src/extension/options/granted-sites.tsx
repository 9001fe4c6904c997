import browser from 'webextension-polyfill';
import { t } from '../i18n.ts';
import { Button } from '../ui/controls.tsx';
import { useLive } from '../ui/use-live.ts';

const { permissions } = browser;
const EVENTS = [permissions.onAdded, permissions.onRemoved];

async function loadGrants() {
  const { origins = [], permissions: apis = [] } = await permissions.getAll();
  return [
    ...origins.sort().map((origin) => ({
      name: origin.replace(/\/\*$/, ''),
      revoke: () => permissions.remove({ origins: [origin] }),
    })),
    ...(apis.includes('tabs')
      ? [{ name: t('tabsPermission'), revoke: () => permissions.remove({ permissions: ['tabs'] }) }]
      : []),
  ];
}

export function GrantedSites() {
  const grants = useLive(loadGrants, EVENTS);
  return (
    <section class="stack">
      <div>
        <h2>{t('grantedSites')}</h2>
        <p class="muted small">{t('grantedSitesHint')}</p>
      </div>
      <ul class="card list">
        {grants?.map(({ name, revoke }) => (
          <li key={name} class="row">
            <span class="grow clipped">{name}</span>
            <Button look="link" onClick={revoke}>
              {t('revoke')}
            </Button>
          </li>
        ))}
        {grants?.length === 0 && <li class="placeholder">{t('noGrants')}</li>}
      </ul>
    </section>
  );
}
