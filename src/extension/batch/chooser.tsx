import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { counted, formatNumber, t } from '../i18n.ts';
import { FORMATS, type Format } from '../storage/job.ts';
import { saveSettings } from '../storage/settings.ts';
import { originPattern } from '../tab/access.ts';
import { Cards, Option } from '../ui/choices.tsx';
import { Button, ModeSwitch, Notice } from '../ui/controls.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useLive } from '../ui/use-live.ts';
import { useSettings } from '../ui/use-settings.ts';
import { FileZone } from './file-zone.tsx';
import { originsOf, startJob } from './job-actions.ts';
import { listTabs, type OpenTab, TAB_EVENTS, type TabSet } from './open-tabs.ts';

interface TabListProps {
  tabs: OpenTab[];
  sets: TabSet[];
  ticked: Set<number>;
  onTick(ids: Set<number>): void;
}

function TabList({ tabs, sets, ticked, onTick }: TabListProps) {
  const toggle = (id: number) =>
    onTick(new Set(ticked.has(id) ? [...ticked].filter((each) => each !== id) : [...ticked, id]));
  if (tabs.length === 0) return <p class="card placeholder">{t('noTabs')}</p>;
  return (
    <section class="card" aria-label={t('openTabs')}>
      <div class="sets row wrap padded">
        {[...sets, { name: t('noneTicked'), ids: [] }].map(({ name, ids }) => (
          <Button key={name} onClick={() => onTick(new Set(ids))}>
            <span class="clipped">{name}</span>
            {ids.length > 0 && <span class="badge">{formatNumber(ids.length)}</span>}
          </Button>
        ))}
      </div>
      <ul class="list scrolling">
        {tabs.map(({ id, title, url, isAsleep }) => (
          <li key={id}>
            <label class="page row">
              <input type="checkbox" checked={ticked.has(id)} onChange={() => toggle(id)} />
              <div class="grow">
                <p class="clipped">{title}</p>
                <p class="muted small clipped">{url}</p>
              </div>
              {!originPattern(url) && <span class="badge">{t('restricted')}</span>}
              {isAsleep && <span class="badge">{t('asleep')}</span>}
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Chooser() {
  const open = useLive(listTabs, TAB_EVENTS);
  const settings = useSettings();
  const [chosen, setChosen] = useState<Set<number>>();
  const [files, setFiles] = useState<File[]>([]);
  const [format, setFormat] = useState<Format>('zip');
  const [dropSimilar, setDropSimilar] = useState(false);
  const [isStarting, setStarting] = useState(false);
  const [problem, announce] = useAnnouncer();
  if (!open) return null;

  const suggested = open.tabs.filter(({ isHere, url }) => isHere && originPattern(url));
  const ticked = chosen ?? new Set(suggested.map(({ id }) => id));
  const tabs = open.tabs.filter(({ id }) => ticked.has(id));
  const total = tabs.length + files.length;
  const sites = originsOf(tabs).length;

  async function start(): Promise<void> {
    setStarting(true);
    await startJob(tabs, files, { format, dropSimilar }).finally(() => setStarting(false));
  }
  const allowListing = (
    <Button look="primary" onClick={() => browser.permissions.request({ permissions: ['tabs'] })}>
      {t('listAllTabs')}
    </Button>
  );
  return (
    <>
      {!open.seesAll && <Notice action={allowListing}>{t('whyTabs')}</Notice>}
      <TabList tabs={open.tabs} sets={open.sets} ticked={ticked} onTick={setChosen} />
      <FileZone files={files} onChange={setFiles} />
      <Cards
        label={t('output')}
        choices={FORMATS}
        chosen={format}
        wordsOf={(each) => [t(`format_${each}`), t(`formatHint_${each}`)]}
        onChange={setFormat}
      />
      {format === 'jsonl' && (
        <Option name={t('dropSimilar')} hint={t('dropSimilarHint')} isOn={dropSimilar} onChange={setDropSimilar} />
      )}
      {problem && <Notice tone="bad">{problem.text}</Notice>}
      <footer class="start row wrap">
        <ModeSwitch mode={settings?.mode} onChange={(mode) => saveSettings({ mode })} />
        <p class="grow muted small">{sites > 0 && counted('whySites', sites)}</p>
        <Button look="primary" disabled={total === 0 || isStarting} onClick={() => announce(start)}>
          {counted('exportPages', total)}
        </Button>
      </footer>
    </>
  );
}
