import { useEffect, useRef, useState } from 'preact/hooks';
import { counted, describeCause, t } from '../i18n.ts';
import { type Settings, saveSettings } from '../storage/settings.ts';
import { siteOf } from '../storage/site-rules.ts';
import { ModeSwitch, Notice, Source, Tabs } from '../ui/controls.tsx';
import { copyText, ExportBar, type ExportKind, exportClip } from '../ui/export-bar.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useAsync } from '../ui/use-async.ts';
import { useTokens } from '../ui/use-tokens.ts';
import { Warnings } from '../ui/warnings.tsx';
import { Budget } from './budget.tsx';
import { Changes } from './changes.tsx';
import { type Composed, compose } from './compose.ts';
import { type Choice, chooseBlock, type Edits, rememberChoice, withRoot } from './edits.ts';
import type { Visit } from './follow.ts';
import { type BlockActions, Outline, Regions } from './lists.tsx';
import { PickButton } from './pick-button.tsx';
import { Preview } from './preview.tsx';

interface Props {
  visit: Visit;
  settings: Settings;
  edits: Edits;
  onEdit(edit: (edits: Edits) => Edits): void;
  budget: number | undefined;
  onBudget(budget: number | undefined): void;
}

export function ReviewScreen({ visit, settings, edits, onEdit, budget, onBudget }: Props) {
  const { content, url, textFile } = visit.page;
  const [announcement, announce] = useAnnouncer();
  const [exports, setExports] = useState(0);
  const inputs = [visit, settings, edits, budget, exports];
  const { value: result, cause, pending } = useAsync(() => compose(visit.page, settings, edits, budget), inputs);
  const [tokens] = useTokens(result && [result.markdown], settings.tokenizer, result).value ?? [];

  // Whatever the user asks for waits for the next reading, so it is never of an older page or budget. A page that
  // changes by itself must not touch the clipboard.
  const due = useRef<(composed: Composed) => Promise<string>>(undefined);
  useEffect(() => {
    const action = due.current;
    if (pending || !action) return;
    due.current = undefined;
    void announce(() => result && action(result));
  }, [pending, result]);

  function thenCopy(message = t('copiedPage')): void {
    due.current = ({ markdown }) => copyText(markdown, message);
  }
  function exportAnew(kind: ExportKind): void {
    due.current = (composed) => exportClip(kind, composed, () => composed.tree, settings);
    setExports((count) => count + 1);
  }
  function edit(change: (edits: Edits) => Partial<Edits>, message?: string): void {
    thenCopy(message);
    onEdit((current) => ({ ...current, ...change(current) }));
  }
  const editChoices = (change: (choices: Choice[]) => Choice[], message?: string) =>
    edit(({ choices }) => ({ choices: change(choices) }), message);
  const undo = (choice: Choice, message?: string) =>
    editChoices((choices) => choices.filter(({ key }) => key !== choice.key), message);
  const remember = (choice: Choice) =>
    announce(async () => {
      const message = await rememberChoice(visit.page, choice);
      // Once it is a rule, the choice itself is needed only where rules do not apply.
      if (!edits.wholePage) return undo(choice, message);
      editChoices((all) => all.map((each) => (each === choice ? { ...each, isRemembered: true } : each)), message);
    });

  const reading = result?.reading ?? 0;
  const blockActions: BlockActions | undefined = textFile
    ? undefined
    : {
        // A page that has just gone has nothing to highlight.
        highlight: (id) => content.highlight(id === undefined ? id : { reading, id }).catch(() => {}),
        choose: (block) =>
          announce(async () => {
            await content.highlight();
            editChoices(await chooseBlock(visit.page, edits.choices, { ...block, reading }));
          }),
      };

  const title = result?.metadata.title ?? '';
  return (
    <main class="review stack">
      <header class="row">
        <div class="grow">
          <h1 class="title clipped">{title || t('review')}</h1>
          <p class="muted small clipped">{siteOf(url)}</p>
        </div>
        {!textFile && (
          <PickButton content={content} onPick={(mark) => editChoices((choices) => withRoot(choices, mark))} />
        )}
      </header>
      <ModeSwitch
        mode={settings.mode}
        onChange={(mode) => {
          thenCopy();
          return saveSettings({ mode });
        }}
      />
      <div class="row wrap">
        <strong class="total number" title={settings.tokenizer}>
          {!cause && (tokens === undefined ? t('counting') : counted('tokens', tokens))}
        </strong>
        <Budget
          budget={budget}
          onChange={(limit) => {
            thenCopy();
            onBudget(limit);
          }}
        />
      </div>
      {cause && <Notice tone="bad">{describeCause(cause)}</Notice>}
      <Warnings warnings={result?.warnings ?? []} onWholePage={() => edit(() => ({ wholePage: true }))} />
      <Changes
        edits={edits}
        lost={result?.lost ?? []}
        onUndo={undo}
        onRemember={remember}
        onMainContent={() =>
          edit(({ choices }) => ({ wholePage: false, choices: choices.filter((each) => !each.isRemembered) }))
        }
      />
      <Tabs
        tabs={[
          { label: t('preview'), content: result && <Preview document={result} actions={blockActions} /> },
          { label: t('source'), content: result && <Source markdown={result.markdown} /> },
          {
            label: t('outline'),
            content: result && (
              <Outline
                sections={result.sections}
                tokenizer={settings.tokenizer}
                leftOut={edits.leftOut}
                onChange={(leftOut) => edit(() => ({ leftOut }))}
              />
            ),
          },
          {
            label: t('removed'),
            count: result?.removed.length,
            content: result && <Regions review={result} tokenizer={settings.tokenizer} actions={blockActions} />,
          },
        ]}
      />
      <p class={`announcement small ${announcement?.failed ? 'failed' : ''}`} role="status">
        {announcement?.text}
      </p>
      <ExportBar onExport={exportAnew} />
    </main>
  );
}
