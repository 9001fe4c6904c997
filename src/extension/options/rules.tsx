import { useState } from 'preact/hooks';
import { counted, t } from '../i18n.ts';
import { addRules, editRules, loadAllRules } from '../storage/rules.ts';
import {
  isEmpty,
  NO_RULES,
  type RuleProblem,
  readRulesFile,
  type SiteRules,
  withoutRules,
  writeRulesFile,
} from '../storage/site-rules.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { FileButton } from '../ui/file-button.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useLive } from '../ui/use-live.ts';
import { STORAGE_EVENTS } from '../ui/use-settings.ts';
import { Problems, RuleEditor } from './rule-editor.tsx';
import { SiteRow } from './site-row.tsx';

export function Rules() {
  const stored = useLive(loadAllRules, STORAGE_EVENTS);
  const [isAdding, setAdding] = useState(false);
  const [problems, setProblems] = useState<RuleProblem[]>([]);
  const [announcement, announce] = useAnnouncer();
  const [deletions, setDeletions] = useState<{ site: string; rules: SiteRules }[]>([]);
  if (!stored) return null;
  const { sites, damaged } = stored;

  /** An import adds to the rules that are there. */
  async function importFile(file: File): Promise<string> {
    const imported = readRulesFile(file.name, await file.text());
    for (const [site, rules] of imported.sites) await addRules(site, rules);
    setProblems(imported.problems);
    return counted('imported', imported.sites.size);
  }

  async function remove(site: string, rules: SiteRules): Promise<void> {
    await editRules(site, (all) => withoutRules(all, rules));
    if (!isEmpty(rules)) setDeletions((earlier) => [...earlier, { site, rules }]);
  }
  const deleted = deletions.at(-1);
  async function undoDeletion(): Promise<void> {
    setDeletions(deletions.slice(0, -1));
    if (deleted) await addRules(deleted.site, deleted.rules);
  }

  return (
    <section class="stack">
      <div class="row wrap">
        <div class="grow">
          <h2>{t('siteRules')}</h2>
          <p class="muted small" role="status">
            {announcement?.text ?? t('siteRulesHint')}
          </p>
        </div>
        <Button onClick={() => setAdding(true)}>{t('addSite')}</Button>
        <FileButton label={t('import')} accept=".json" onFiles={([file]) => file && announce(() => importFile(file))} />
        <Button
          disabled={sites.size === 0}
          onClick={() => announce(async () => download('feedmark-rules', 'json', [writeRulesFile(sites)]))}
        >
          {t('export')}
        </Button>
      </div>
      <Problems problems={problems} />
      {deleted && (
        <Notice
          action={
            <Button look="link" onClick={undoDeletion}>
              {t('undo')}
            </Button>
          }
        >
          {t('rulesDeleted', deleted.site)}
        </Notice>
      )}
      <ul class="card list">
        {isAdding && <RuleEditor rules={NO_RULES} onClose={() => setAdding(false)} />}
        {[...sites.keys(), ...damaged].map((site) => (
          <SiteRow key={site} site={site} rules={sites.get(site)} onDelete={(rules) => remove(site, rules)} />
        ))}
        {sites.size + damaged.length === 0 && !isAdding && <li class="placeholder">{t('noRules')}</li>}
      </ul>
    </section>
  );
}
