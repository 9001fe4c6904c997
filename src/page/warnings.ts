const MESSAGES = {
  thin: ([kept, total]) => `Only ${kept} of the page's ${total} characters were kept; the whole page may serve better.`,
  unsure: () => 'The scorer was unsure of this page, so text density chose the main content.',
  'partial-table': ([shown, total]) => `A table has only ${shown} of ${total} rows in the page.`,
  'partial-code': ([first, last]) => `An editor has only lines ${first} to ${last} in the page.`,
  'foreign-frame': ([url]) => `A frame from another origin could not be read: ${url}`,
  unrendered: () => 'The page showed almost no text, so its hidden or no-script text was used.',
  flattened: ([limit]) => `Elements nested more than ${limit} deep were read as plain paragraphs.`,
  'broken-rule': ([selector]) => `A rule is not a valid CSS selector and was skipped: ${selector}`,
  'missing-root': ([selector]) => `The content root matches nothing here, so the page was scored as usual: ${selector}`,
} satisfies Record<string, (values: string[]) => string>;

export type WarningCode = keyof typeof MESSAGES;

export interface Warning {
  code: WarningCode;
  /** In English; a user interface can word it from `code` and `values`. */
  message: string;
  values: string[];
}

export function warning(code: WarningCode, ...facts: (string | number)[]): Warning {
  const values = facts.map(String);
  return { code, message: MESSAGES[code](values), values };
}
