import { readFileSync } from 'node:fs';
import { plainText } from '../../document/text.ts';
import type { FeedDocument } from '../../document/tree.ts';
import { decode } from '../../text/decode.ts';
import { detectLanguage } from '../../text/language.ts';
import { urlBlocker, wordBlocker } from './block-lists.ts';
import { brokenGopherRule } from './gopher.ts';

export interface Filters {
  languages: string[];
  quality: boolean;
  urls: string[];
  words: string[];
}

/** The entries of a block list: one a line, without blank lines and `#` comments. */
export function readList(path: string | undefined): string[] {
  const lines = path === undefined ? [] : decode(readFileSync(path)).text.split(/[\r\n]+/);
  return lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#'));
}

/** Each test gives the reason to leave a document out, or nothing. */
export function createFilters({ languages, quality, urls, words }: Filters) {
  const [blocksUrl, blocksText] = [urlBlocker(urls), wordBlocker(words)];
  const byUrl = (url: string) => (blocksUrl(url) ? 'blocked URL' : undefined);

  function byContent({ tree, metadata }: FeedDocument): string | undefined {
    if (words.length > 0 && blocksText(`${metadata.title}\n${plainText(tree)}`)) return 'blocked word';
    if (languages.length === 0 && !quality) return undefined;
    // Many pages declare the language of their template.
    const language = detectLanguage(tree) ?? metadata.language?.toLowerCase().split(/[-_]/)[0];
    if (languages.length > 0 && language && !languages.includes(language)) return 'language';
    const rule = quality && brokenGopherRule(tree, language);
    return rule ? `quality (${rule})` : undefined;
  }

  return { byUrl, byContent };
}
