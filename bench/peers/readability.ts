import { Readability } from '@mozilla/readability';
import Turndown from 'turndown';
import { gfm } from 'turndown-plugin-gfm';

export function convert(): string {
  // Readability consumes its input. Classes are kept because they name the language of code.
  const copy = document.cloneNode(true) as Document;
  const article = new Readability(copy, { keepClasses: true, serializer: (node) => node as HTMLElement }).parse();
  if (!article?.content) return '';
  return new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced' }).use(gfm).turndown(article.content);
}
