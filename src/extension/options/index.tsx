import { t } from '../i18n.ts';
import { Logo } from '../ui/icon.tsx';
import { mount } from '../ui/mount.ts';
import { GrantedSites } from './granted-sites.tsx';
import { Preferences } from './preferences.tsx';
import { Rules } from './rules.tsx';

mount(
  <main class="sheet stack">
    <header class="row">
      <Logo size={40} />
      <div>
        <h1>{t('options')}</h1>
        <p class="muted">{t('optionsHint')}</p>
      </div>
    </header>
    <Preferences />
    <Rules />
    <GrantedSites />
  </main>,
  'options',
);
