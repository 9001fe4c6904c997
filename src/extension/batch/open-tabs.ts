import browser from 'webextension-polyfill';
import { withoutInvisible } from '../../document/invisible.ts';
import { cleanUrl } from '../../document/url.ts';
import { t } from '../i18n.ts';

export interface OpenTab {
  id: number;
  title: string;
  url: string;
  isAsleep: boolean;
  /** In the window of the batch page. */
  isHere: boolean;
}

/** Tabs that one click ticks. */
export interface TabSet {
  name: string;
  ids: number[];
}

const { tabs, permissions } = browser;
export const TAB_EVENTS = [
  tabs.onUpdated,
  tabs.onRemoved,
  tabs.onReplaced,
  tabs.onMoved,
  tabs.onAttached,
  permissions.onAdded,
  permissions.onRemoved,
];

/** The tabs that were highlighted when this page was opened; see `openBatchPage`. */
const highlightedAtOpening = () => location.hash.slice(1).split(',').map(Number);

/** The browser names a page that has no title by its address, secrets and all. */
function titleOf(title: string | undefined, url: string): string {
  const hostOf = (address: string) => address.replace(/^(?:https?:\/\/)?(?:www\.)?/, '').split(/[/?#]/, 1)[0];
  return !title || title === url || hostOf(title) === hostOf(url) ? cleanUrl(url) : withoutInvisible(title);
}

/** Without the `tabs` permission, the browser names only the tabs that the extension may read. */
export async function listTabs() {
  const [all, own, seesAll] = await Promise.all([
    tabs.query({}),
    tabs.getCurrent(),
    permissions.contains({ permissions: ['tabs'] }),
  ]);
  const listed = all.flatMap(({ id, url, title, ...tab }) =>
    id !== undefined && url && !url.startsWith(browser.runtime.getURL(''))
      ? {
          ...tab,
          id,
          url,
          title: titleOf(title, url),
          isAsleep: Boolean(tab.discarded),
          isHere: tab.windowId === own?.windowId,
        }
      : [],
  );
  const set = (name: string, members: OpenTab[]): TabSet => ({ name, ids: members.map(({ id }) => id) });
  const here = listed.filter(({ isHere }) => isHere);
  const highlighted = listed.filter(
    (tab) => highlightedAtOpening().includes(tab.id) || (tab.highlighted && !tab.active),
  );
  const groups = [...Map.groupBy(listed, ({ groupId = -1 }) => groupId)].filter(([groupId]) => groupId >= 0);
  return {
    seesAll,
    tabs: listed satisfies OpenTab[],
    sets: [
      set(t('allTabs'), listed),
      set(t('thisWindow'), here),
      set(t('highlighted'), highlighted),
      // A group's own name would take another permission, so it goes by its first tab.
      ...groups.map(([, members]) => set(t('tabGroup', members[0]?.title ?? ''), members)),
    ].filter(({ ids }) => ids.length > 0),
  };
}
