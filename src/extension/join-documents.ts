/** Markdown documents as one text, with a rule between them. Front matter opens with a rule of its own. */
export const joinDocuments = (documents: string[]): string =>
  documents
    .map((markdown, at) => (at === 0 || markdown.startsWith('---\n') ? markdown : `---\n\n${markdown}`))
    .join('\n');
