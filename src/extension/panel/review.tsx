import browser from 'webextension-polyfill';
import type { Mark } from '../content/marks.ts';
import { counted, describeCause, t } from '../i18n.ts';
import { describeProgress } from '../progress.ts';
import { type Settings, saveSettings } from '../storage/settings.ts';
import { siteOf } from '../storage/site-rules.ts';
import type { Collecting } from '../tab/collect.ts';
import { stopCollecting } from '../tab/connect.ts';
import { Button, ModeSwitch, Notice, Source, Tabs } from '../ui/controls.tsx';
import { copyText, ExportBar, type ExportKind, exportClip } from '../ui/export-bar.tsx';
import { useAnnouncer } from '../ui/use-announcer.ts';
import { useHeartbeat } from '../ui/use-heartbeat.ts';
import { useTokens } from '../ui/use-tokens.ts';
import { Warnings } from '../ui/warnings.tsx';
import { Budget } from './budget.tsx';
import { Changes } from './changes.tsx';
import { type Choice, chooseBlock, type Edits, rememberChoice, withRoot } from './edits.ts';
import type { Visit } from './follow.ts';
import { type BlockActions, Outline, Regions } from './lists.tsx';
import { PickButton } from './pick-button.tsx';
import { Preview } from './preview.tsx';
import { useComposed } from './use-composed.ts';

interface Props {
  visit: Visit;
  settings: Settings;
  edits: Edits;
  onEdit(edit: (edits: Edits) => Edits): void;
  budget: number | undefined;
  onBudget(budget: number | undefined): void;
}

export function ReviewScreen({ visit, settings, edits, onEdit, budget, onBudget }: Props) {
  const { tabId, content, url, textFile, isPdf } = visit.page;
  const isFile = textFile || isPdf;
  const [announcement, announce] = useAnnouncer();
  const composed = useComposed({ page: visit.page, settings, edits, budget }, announce);
  const { result, cause, isCollecting } = composed;
  const [tokens] = useTokens(result && [result.markdown], settings.tokenizer, result).value ?? [];
  const heartbeat = useHeartbeat(tabId);

  function thenCopy(message = t('copiedPage'), collecting?: Collecting): void {
    composed.afterChange(
      ({ markdown }, isHeld) => (isHeld ? t('clipboardHeld') : copyText(markdown, message)),
      collecting,
    );
  }
  function exportAnew(kind: ExportKind, collecting: Collecting = 'usual'): void {
    if (kind === 'copy') thenCopy(undefined, collecting);
    else composed.afterChange((clip) => exportClip(kind, clip, () => clip.tree, settings), collecting);
    composed.refresh();
  }
  function pick(mark: Mark): void {
    thenCopy(undefined, 'usual');
    onEdit((current) => ({ ...current, choices: withRoot(current.choices, mark) }));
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
  const blockActions: BlockActions | undefined = isFile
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
        {!isFile && <PickButton content={content} onPick={pick} />}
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
      {isCollecting && heartbeat && (
        <Notice action={<Button onClick={() => stopCollecting(tabId)}>{t('stop')}</Button>}>
          <p>{t('collecting')}</p>
          <p class="muted small">{describeProgress(heartbeat.progress)}</p>
        </Notice>
      )}
      <Warnings
        warnings={isCollecting ? [] : (result?.warnings ?? [])}
        onWholePage={() => edit(() => ({ wholePage: true }))}
        onMore={settings.collects ? () => exportAnew('copy', 'more') : undefined}
        onAllow={async (origin) => (await browser.permissions.request({ origins: [origin] })) && exportAnew('copy')}
      />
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
