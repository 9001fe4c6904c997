export type Decision = 'keep' | 'doubt' | 'drop';

export const REASONS = {
  navigation: 'Navigation',
  breadcrumb: 'Breadcrumb',
  header: 'Site header',
  footer: 'Footer or filing notice',
  cookie: 'Cookie banner',
  dialog: 'Dialog',
  comments: 'Comments',
  related: 'Related articles',
  share: 'Share buttons',
  advert: 'Advert',
  signup: 'Sign-up prompt',
  sidebar: 'Sidebar',
  contents: 'Table of contents',
  byline: 'Byline or tags',
  controls: 'Buttons or form',
  links: 'List of links',
  hidden: 'Hidden text',
  rule: 'Dropped by your rule',
  outside: 'Outside the main text',
} as const;

export type Reason = keyof typeof REASONS;

export interface Verdict {
  decision: Decision;
  /** The probability that the block is main content. */
  score: number;
  /** What decided: `model`, a policy's name, `section` for a heading that follows its text, `hidden` or `selection`. */
  cause: string;
  /** Why the block is not simply kept; absent on a kept block. */
  reason?: Reason;
}
