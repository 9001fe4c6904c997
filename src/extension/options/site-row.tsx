import { useState } from 'preact/hooks';
import { t } from '../i18n.ts';
import { brokenSelectors, idOf, KINDS, NO_RULES, type RuleKind, type SiteRules } from '../storage/site-rules.ts';
import { Button } from '../ui/controls.tsx';
import { Problems, RuleEditor } from './rule-editor.tsx';

const Kind = ({ kind }: { kind: RuleKind }) => (
  <span class={`badge ${kind === 'drop' ? 'bad' : 'good'}`}>{t(`rule_${kind}`)}</span>
);

interface Props {
  site: string;
  /** Absent where what is stored is damaged. */
  rules: SiteRules | undefined;
  onDelete(deleted: SiteRules): unknown;
}

export function SiteRow({ site, rules, onDelete }: Props) {
  const [isEditing, setEditing] = useState(false);
  if (isEditing && rules) return <RuleEditor site={site} rules={rules} onClose={() => setEditing(false)} />;
  const { root, keep, drop, parts } = rules ?? NO_RULES;
  const selectors = { root: root ? [root] : [], keep, drop };
  const deleteButton = (deleted: Partial<SiteRules>) => (
    <Button look="quiet" icon="close" title={t('deleteRule')} onClick={() => onDelete({ ...NO_RULES, ...deleted })} />
  );
  return (
    <li class="site">
      <div class="row">
        <h3 class="grow clipped">{site}</h3>
        {rules && (
          <Button look="link" onClick={() => setEditing(true)}>
            {t('edit')}
          </Button>
        )}
        <Button look="quiet" onClick={() => onDelete(rules ?? NO_RULES)}>
          {t('delete')}
        </Button>
      </div>
      {KINDS.flatMap((kind) =>
        selectors[kind].map((selector) => (
          <div key={kind + selector} class="rule row">
            <Kind kind={kind} />
            <code class="grow">{selector}</code>
            {deleteButton({ [kind]: kind === 'root' ? selector : [selector] })}
          </div>
        )),
      )}
      {parts.map((part) => (
        <div key={idOf(part)} class="rule row">
          <Kind kind={part.kind} />
          <div class="grow">
            <p class="clipped">{part.label || part.selector}</p>
            <p class="muted small">{t(part.isSiteWide ? 'part_text' : 'part_page', part.page)}</p>
          </div>
          {deleteButton({ parts: [part] })}
        </div>
      ))}
      <Problems problems={rules ? brokenSelectors(site, rules) : [{ code: 'damaged', name: site }]} />
    </li>
  );
}
