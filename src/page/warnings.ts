type Wording = (values: string[]) => string;

/** Each of these is also noted in the Markdown, where the content is missing. */
const GAPS = {
  'partial-table': ([shown, total]) => `Only ${shown} of ${total} rows of a table were copied.`,
  'open-table': ([shown]) => `A table has more than the ${shown} rows that were copied.`,
  'partial-columns': ([shown, total]) => `Only ${shown} of ${total} columns of a table were copied.`,
  'partial-code': ([first, last]) => `Only lines ${first} to ${last} of an editor were copied.`,
  'partial-list': ([shown, total]) => `Only ${shown} of ${total} items of a list were copied.`,
  'earlier-content': () => 'A list has earlier content that was not copied.',
  'later-content': () => 'A list has later content that was not copied.',
  'missing-content': () => 'Part of a list did not load.',
  'endless-feed': () => 'The feed goes on past what was copied.',
  'folded-content': ([label]) => `Folded content was not copied: ${label}`,
  'folded-lines': ([first, last]) => `Lines ${first} to ${last} of an editor are folded, and were not copied.`,
  'other-slides': () => 'A deck has slides that were not copied.',
  'other-pages': () => 'A table or a list has other pages, which were not copied.',
  captions: () => "A recording's captions were not copied.",
  'unread-pdf': ([url]) => `A PDF in the page could not be read: ${url}`,
  canvas: () => 'A drawing on a canvas could not be read.',
  'foreign-frame': ([url]) => `A frame from another origin could not be read: ${url}`,
} satisfies Record<string, Wording>;

const MESSAGES = {
  ...GAPS,
  thin: ([kept, total]) => `Only ${kept} of the page's ${total} characters were kept; the whole page may serve better.`,
  unsure: () => 'The scorer was unsure of this page, so text density chose the main content.',
  unrendered: () => 'The page showed almost no text, so its hidden or no-script text was used.',
  flattened: ([limit]) => `Elements nested more than ${limit} deep were read as plain paragraphs.`,
  'broken-rule': ([selector]) => `A rule is not a valid CSS selector and was skipped: ${selector}`,
  'missing-root': ([selector]) => `The content root matches nothing here, so the page was scored as usual: ${selector}`,
} satisfies Record<string, Wording>;

export type GapCode = keyof typeof GAPS;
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
