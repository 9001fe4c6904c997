// The pages that were found, as a tree of folders with ticks.
import { useMemo, useState } from 'preact/hooks';
import type { Entry } from '../../site/contents.ts';
import { foldersOf, stepsOf } from '../../site/paths.ts';
import { LIMITS } from '../../site/plan.ts';
import { counted, formatNumber, t } from '../i18n.ts';
import { Option } from '../ui/choices.tsx';
import { Button, useGradual } from '../ui/controls.tsx';
import { Formats } from './formats.tsx';
import type { Session } from './session.ts';

/** With more pages than this, folders start closed. */
const MOST_SHOWN = 200;

interface Folder {
  /** Its path below the scope. */
  path: string;
  /** All that lie in it, at any depth. */
  pages: Entry[];
  children: (Folder | Entry)[];
}

/** A folder stands where its first page does. */
function treeOf(pages: Entry[], scope: string) {
  const root: Folder = { path: '', pages, children: [] };
  const folders = new Map<string, Folder>();
  for (const page of pages) {
    let parent = root;
    for (const path of foldersOf(page.url, scope)) {
      const folder = folders.get(path) ?? { path, pages: [], children: [] };
      if (!folders.has(path)) parent.children.push(folder);
      folders.set(path, folder);
      folder.pages.push(page);
      parent = folder;
    }
    parent.children.push(page);
  }
  return { root, folders };
}

interface BranchProps {
  folder: Folder;
  scope: string;
  startsOpen: boolean;
  unticked: Set<Entry>;
  onTick(pages: Entry[], isTicked: boolean): void;
}

function Branch(props: BranchProps) {
  const { folder, scope, unticked, onTick } = props;
  const [limit, more] = useGradual(folder.children.length, MOST_SHOWN);
  return (
    <ul class="tree">
      {folder.children.slice(0, limit).map((child) =>
        'path' in child ? (
          <FolderRow key={child.path} {...props} folder={child} />
        ) : (
          <li key={child.id}>
            <label class="row">
              <input
                type="checkbox"
                checked={!unticked.has(child)}
                onChange={() => onTick([child], unticked.has(child))}
              />
              <span class="grow clipped">{child.title || stepsOf(child.url, scope).at(-1)}</span>
              <span class="muted small clipped">{child.title && stepsOf(child.url, scope).at(-1)}</span>
            </label>
          </li>
        ),
      )}
      {more && <li>{more}</li>}
    </ul>
  );
}

function FolderRow(props: BranchProps) {
  const { folder, unticked, onTick } = props;
  const [isOpen, setOpen] = useState(props.startsOpen);
  const ticked = folder.pages.filter((page) => !unticked.has(page)).length;
  const isWhole = ticked === folder.pages.length;
  return (
    <li>
      <div class="row">
        <label class="grow row">
          <input
            type="checkbox"
            checked={isWhole}
            indeterminate={ticked > 0 && !isWhole}
            onChange={() => onTick(folder.pages, !isWhole)}
          />
          <strong class="clipped">{folder.path.split('/').at(-1)}/</strong>
        </label>
        <button type="button" class="quiet small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {formatNumber(folder.pages.length)} {isOpen ? '▾' : '▸'}
        </button>
      </div>
      {isOpen && <Branch {...props} />}
    </li>
  );
}

export function Chooser({ session, onStart, onBack }: { session: Session; onStart(): void; onBack(): void }) {
  const { contents, plan } = session.crawl;
  const scope = plan.scope ?? '';
  const { root, folders } = useMemo(() => {
    const pages = contents.inOrder().filter(({ state }) => state === 'waiting' || state === 'done');
    return treeOf(pages, scope);
  }, [contents, scope]);
  const [unticked, setUnticked] = useState(new Set<Entry>());
  const [followsLinks, setFollowsLinks] = useState(true);
  const total = root.pages.length - unticked.size;

  const tick = (pages: Entry[], isTicked: boolean) => {
    const next = new Set(unticked);
    for (const page of pages) next[isTicked ? 'delete' : 'add'](page);
    setUnticked(next);
  };
  function start(): void {
    for (const page of unticked) contents.update(page, { state: 'unticked' });
    plan.followsLinks = followsLinks;
    plan.unticked = [...folders.values()].flatMap(({ path, pages }) =>
      pages.every((page) => unticked.has(page)) ? path : [],
    );
    onStart();
  }
  return (
    <>
      <section class="card" aria-label={t('siteFound', scope)}>
        <div class="sets row padded">
          <strong class="grow clipped">{t('siteFound', scope)}</strong>
          <Button onClick={() => tick(root.pages, true)}>{t('siteAll')}</Button>
          <Button onClick={() => tick(root.pages, false)}>{t('noneTicked')}</Button>
        </div>
        <div class="scrolling">
          <Branch
            folder={root}
            scope={scope}
            startsOpen={root.pages.length <= MOST_SHOWN}
            unticked={unticked}
            onTick={tick}
          />
        </div>
      </section>
      <Option
        name={t('siteFollows')}
        hint={t('siteFollowsHint', LIMITS.pages)}
        isOn={followsLinks}
        onChange={setFollowsLinks}
      />
      <Formats job={session.job} />
      <footer class="start row wrap">
        <Button onClick={onBack}>{t('cancel')}</Button>
        <span class="grow" />
        <Button look="primary" disabled={total === 0} onClick={start}>
          {counted('exportPages', total)}
        </Button>
      </footer>
    </>
  );
}
