// What may be pressed. This is the whole of the rule, so that it can be read in one place.
import { attribute, select, styleOf } from '../../snapshot/dom.ts';
import { contains, type Page, type PageElement } from '../../snapshot/nodes.ts';
import { closest, find, squash, textIn } from '../../snapshot/query.ts';

const OTHER_WIDGET =
  /^(?:switch|checkbox|radio|combobox|menuitem\w*|option|slider|link|treeitem|row|gridcell|columnheader)$/;
const OPENS_OVERLAY = /modal|dialog|dropdown|menu|popover|popup|offcanvas|tooltip|drawer/i;
const TOGGLES = ['data-toggle', 'data-bs-toggle', 'aria-controls', 'class'];

export const labelOf = (page: Page, control: PageElement): string =>
  textIn(page, control) || squash(attribute(control, 'aria-label') ?? attribute(control, 'title') ?? '');

/** Opens a menu or a dialog, or holds a setting: whatever it shows is not the page's text. */
export function isOtherWidget(control: PageElement): boolean {
  const has = (name: string) => attribute(control, name) !== null;
  return (
    OTHER_WIDGET.test(control.role) ||
    /^(?:input|select|textarea|label)$/.test(control.tag) ||
    (attribute(control, 'aria-haspopup') ?? 'false') !== 'false' ||
    ['aria-pressed', 'aria-checked', 'popovertarget', 'commandfor'].some(has) ||
    TOGGLES.some((name) => OPENS_OVERLAY.test(attribute(control, name) ?? ''))
  );
}

export function navigates(control: PageElement): boolean {
  const link = closest(control, ({ tag }) => tag === 'a');
  const address = link && attribute(link, 'href');
  if (link && attribute(link, 'download') !== null) return true;
  return typeof address === 'string' && !/^(?:#(?![/!])|javascript:)/i.test(address.trim());
}

export function submits(control: PageElement): boolean {
  const button = closest(control, ({ tag }) => tag === 'button', 3);
  if (!button || attribute(button, 'type')?.toLowerCase() === 'button') return false;
  return attribute(button, 'form') !== null || closest(button, ({ tag }) => tag === 'form') !== undefined;
}

export const isDisabled = (control: PageElement): boolean =>
  attribute(control, 'disabled') !== null || attribute(control, 'aria-disabled') === 'true';

/** The control itself does nothing; only a script of the page answers it. */
export const isInert = (control: PageElement): boolean =>
  !isOtherWidget(control) && !navigates(control) && !submits(control);

export const looksPressable = (page: Page, element: PageElement): boolean =>
  /^(?:button|a)$/.test(element.tag) || element.role === 'button' || styleOf(page, element, 'cursor') === 'pointer';

/** Unmounting this would lose something that the user entered. */
export function holdsInput(page: Page, scope: PageElement): boolean {
  const editors = select(page, '[contenteditable]:not([contenteditable="false"]):not([aria-readonly="true"])');
  return (
    editors.some((editor) => contains(scope, editor) && editor.size > 0) || find(page, scope, isFilledIn) !== undefined
  );
}

function isFilledIn({ tag, dom }: PageElement): boolean {
  if (tag === 'select')
    return Array.from((dom as HTMLSelectElement).options ?? []).some(
      (option, at) => option.selected && !option.defaultSelected && at > 0,
    );
  if (tag !== 'input' && tag !== 'textarea') return false;
  const field = dom as HTMLInputElement;
  if (field.readOnly || field.disabled || /^(?:hidden|button|submit|reset|image)$/.test(field.type)) return false;
  // Frameworks copy what is typed into the default value, so any value counts.
  return /^(?:checkbox|radio)$/.test(field.type) ? field.checked : Boolean(field.value);
}
