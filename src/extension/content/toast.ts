import { ACCENT, CARD_STYLE, showOverlay, styled } from './overlay.ts';

export type ToastAction = 'review' | 'copy-whole-page' | 'stop' | 'collect-more' | 'copy-held' | 'open-collection';

/** Already in the user's language. */
export interface Toast {
  state: keyof typeof MARKS;
  title: string;
  lines: string[];
  actions: { action: ToastAction; label: string }[];
}

const MARKS = { done: '✓ ', failed: '✕ ', busy: '', held: '' };
const VISIBLE_MS = 6000;
const BUTTON_STYLE = `margin: 6px 14px 0 0; padding: 0; border: 0; background: none; cursor: pointer;
  color: ${ACCENT}; font: inherit; font-weight: 600`;

let shown: { host: HTMLElement; card: HTMLElement; state?: Toast['state'] } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let latest = 0;

export function hideToast(): void {
  shown?.host.remove();
  shown = undefined;
}

/** A toast that holds a copy waits for the user to come back. */
const isWanted = () =>
  shown?.card.matches(':hover, :focus-within') || (shown?.state === 'held' && !document.hasFocus());

function hideSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => (isWanted() ? hideSoon() : hideToast()), VISIBLE_MS);
}

function button({ action, label }: Toast['actions'][number]): HTMLElement {
  const element = styled('button', BUTTON_STYLE, label);
  element.addEventListener('click', ({ isTrusted }) => {
    if (!isTrusted) return;
    void chrome.runtime.sendMessage({ toastAction: action });
    hideToast();
  });
  return element;
}

/** Returns the toast's number, for `amendToast`. */
export function showToast({ state, title, lines, actions }: Toast): number {
  if (!shown?.host.isConnected) {
    const card = styled('div', `${CARD_STYLE} inset: auto 16px 16px auto; min-width: 240px; max-width: 360px`);
    card.setAttribute('role', 'status');
    shown = { card, host: showOverlay(card) };
  }
  const color = state === 'failed' ? 'light-dark(#b3261e, #ff9c94)' : ACCENT;
  const text = styled(
    'div',
    '',
    styled('div', 'font-size: 14px; font-weight: 600', styled('span', `color: ${color}`, MARKS[state]), title),
    ...lines.map((line) => styled('div', 'margin-top: 2px; opacity: .8; overflow-wrap: anywhere', line)),
  );
  // Stop would get no click if it were replaced between the press and the release.
  if (state === 'busy' && shown.state === 'busy') shown.card.firstChild?.replaceWith(text);
  else shown.card.replaceChildren(text, ...actions.map(button));
  shown.state = state;
  hideSoon();
  return ++latest;
}

/** For a figure that arrives late: a later toast is not replaced. */
export function amendToast({ number, toast }: { number: number; toast: Toast }): void {
  if (number === latest) showToast(toast);
}
