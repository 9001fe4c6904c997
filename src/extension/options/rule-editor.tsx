import { useState } from 'preact/hooks';
import { t } from '../i18n.ts';
import { addRules, editRules } from '../storage/rules.ts';
import { brokenSelectors, type RuleProblem, type SiteRules, siteOf } from '../storage/site-rules.ts';
import { Button, Notice } from '../ui/controls.tsx';

export function Problems({ problems }: { problems: RuleProblem[] }) {
  if (problems.length === 0) return null;
  return (
    <Notice tone="bad">
      {problems.map(({ code, name, selector = '' }) => (
        <p key={name + selector}>{t(`problem_${code}`, name, selector)}</p>
      ))}
    </Notice>
  );
}

/** With no `site`, it asks for one, and adds to whatever rules that site has. */
export function RuleEditor({ site, rules, onClose }: { site?: string; rules: SiteRules; onClose(): void }) {
  const [problems, setProblems] = useState<RuleProblem[]>([]);

  async function save(form: HTMLFormElement): Promise<void> {
    const fields = new FormData(form);
    const field = (name: string) => String(fields.get(name) ?? '').trim();
    const lines = (name: string) =>
      field(name)
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    const name = site ?? siteOf(field('site'));
    if (!name) return setProblems([{ code: 'badSite', name: field('site') }]);
    const edited = { root: field('root') || undefined, keep: lines('keep'), drop: lines('drop'), parts: [] };
    const broken = brokenSelectors(name, edited);
    if (broken.length > 0) return setProblems(broken);
    await (site ? editRules(site, ({ parts }) => ({ ...edited, parts })) : addRules(name, edited));
    onClose();
  }

  return (
    <li>
      <form
        class="editor stack"
        onSubmit={(event) => {
          event.preventDefault();
          void save(event.currentTarget);
        }}
      >
        {site ? (
          <h3>{site}</h3>
        ) : (
          <label>
            {t('site')}
            <input type="text" name="site" required placeholder="docs.example.com" />
          </label>
        )}
        <label>
          {t('rule_root')}
          <input type="text" name="root" spellcheck={false} defaultValue={rules.root} placeholder={t('oneSelector')} />
        </label>
        {(['keep', 'drop'] as const).map((kind) => (
          <label key={kind}>
            {t(`rule_${kind}`)}
            <textarea
              name={kind}
              rows={2}
              spellcheck={false}
              defaultValue={rules[kind].join('\n')}
              placeholder={t('selectorPerLine')}
            />
          </label>
        ))}
        <Problems problems={problems} />
        <div class="row">
          <button type="submit" class="primary">
            {t('save')}
          </button>
          <Button onClick={onClose}>{t('cancel')}</Button>
        </div>
      </form>
    </li>
  );
}
