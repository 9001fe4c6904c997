import { useState } from 'preact/hooks';
import { counted, t } from '../i18n.ts';
import { addRules, loadAllRules, saveRules } from '../storage/rules.ts';
import {
  brokenSelectors,
  NO_RULES,
  type RuleProblem,
  readRulesFile,
  type SiteRules,
  writeRulesFile,
} from '../storage/site-rules.ts';
import { Button } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { FileButton } from '../ui/file-button.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useLive } from '../ui/use-live.ts';
import { STORAGE_EVENTS } from '../ui/use-settings.ts';
import { Problems, RuleEditor } from './rule-editor.tsx';

function SiteRow({ site, rules }: { site: string; rules: SiteRules | undefined }) {
  const [isEditing, setEditing] = useState(false);
  if (isEditing && rules) return <RuleEditor site={site} rules={rules} onClose={() => setEditing(false)} />;
  const { root, keep, drop } = rules ?? NO_RULES;
  const selectors = { root: root ? [root] : [], keep, drop };
  return (
    <li class="site">
      <div class="row">
        <h3 class="grow clipped">{site}</h3>
        {rules && (
          <Button look="link" onClick={() => setEditing(true)}>
            {t('edit')}
          </Button>
        )}
        <Button look="quiet" onClick={() => saveRules(site, NO_RULES)}>
          {t('delete')}
        </Button>
      </div>
      {(['root', 'keep', 'drop'] as const).flatMap((kind) =>
        selectors[kind].map((selector) => (
          <p key={kind + selector} class="row">
            <span class={`badge ${kind === 'drop' ? 'bad' : 'good'}`}>{t(`rule_${kind}`)}</span>
            <code class="grow">{selector}</code>
          </p>
        )),
      )}
      <Problems problems={rules ? brokenSelectors(site, rules) : [{ code: 'damaged', name: site }]} />
    </li>
  );
}

export function Rules() {
  const stored = useLive(loadAllRules, STORAGE_EVENTS);
  const [isAdding, setAdding] = useState(false);
  const [problems, setProblems] = useState<RuleProblem[]>([]);
  const [announcement, announce] = useAnnouncer();
  if (!stored) return null;
  const { sites, damaged } = stored;

  /** An import adds to the rules that are there. */
  async function importFile(file: File): Promise<string> {
    const imported = readRulesFile(file.name, await file.text());
    for (const [site, rules] of imported.sites) await addRules(site, rules);
    setProblems(imported.problems);
    return counted('imported', imported.sites.size);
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
      <ul class="card list">
        {isAdding && <RuleEditor rules={NO_RULES} onClose={() => setAdding(false)} />}
        {[...sites.keys(), ...damaged].map((site) => (
          <SiteRow key={site} site={site} rules={sites.get(site)} />
        ))}
        {sites.size + damaged.length === 0 && !isAdding && <li class="placeholder">{t('noRules')}</li>}
      </ul>
    </section>
  );
}
