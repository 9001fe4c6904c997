import { type ComponentChild, render } from 'preact';
import { type MessageKey, t } from '../i18n.ts';

export function mount(screen: ComponentChild, title?: MessageKey): void {
  document.documentElement.lang = t('language');
  if (title) document.title = `${t(title)} – FeedMark`;
  render(screen, document.body);
}
