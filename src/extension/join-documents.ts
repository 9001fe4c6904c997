/** What goes between two Markdown documents: a rule, unless front matter opens with one of its own. */
export const separatorBefore = (markdown: string): string => (markdown.startsWith('---\n') ? '\n' : '\n---\n\n');

export const joinDocuments = (documents: string[]): string =>
  documents.map((markdown, at) => (at === 0 ? markdown : separatorBefore(markdown) + markdown)).join('');
