import browser from 'webextension-polyfill';
import { ACCENT, CARD_STYLE, showOverlay, styled } from './overlay.ts';

export type ToastAction = 'review' | 'copy-whole-page';

/** Already in the user's language. */
export interface Toast {
  failed?: boolean;
  title: string;
  lines: string[];
  actions: { action: ToastAction; label: string }[];
}

const VISIBLE_MS = 6000;
const BUTTON_STYLE = `margin: 6px 14px 0 0; padding: 0; border: 0; background: none; cursor: pointer;
  color: ${ACCENT}; font: inherit; font-weight: 600`;

let shown: { host: HTMLElement; card: HTMLElement } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function hide(): void {
  shown?.host.remove();
  shown = undefined;
}

function hideSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => (shown?.card.matches(':hover, :focus-within') ? hideSoon() : hide()), VISIBLE_MS);
}

function button({ action, label }: Toast['actions'][number]): HTMLElement {
  const element = styled('button', BUTTON_STYLE, label);
  element.addEventListener('click', ({ isTrusted }) => {
    if (!isTrusted) return;
    void browser.runtime.sendMessage({ toastAction: action });
    hide();
  });
  return element;
}

export function showToast({ failed, title, lines, actions }: Toast): void {
  if (!shown?.host.isConnected) {
    const card = styled('div', `${CARD_STYLE} inset: auto 16px 16px auto; min-width: 240px; max-width: 360px`);
    card.setAttribute('role', 'status');
    shown = { card, host: showOverlay(card) };
  }
  const color = failed ? 'light-dark(#b3261e, #ff9c94)' : ACCENT;
  shown.card.replaceChildren(
    styled('div', 'font-size: 14px; font-weight: 600', styled('span', `color: ${color}`, failed ? '✕ ' : '✓ '), title),
    ...lines.map((line) => styled('div', 'margin-top: 2px; opacity: .8; overflow-wrap: anywhere', line)),
    ...actions.map(button),
  );
  hideSoon();
}
