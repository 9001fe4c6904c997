// Tells the hyphen that broke a word from the one that belongs in it, by how the document spells the word elsewhere.
import type { Run } from '../page.ts';

const WORD = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]+(?:-\p{L}+)*-?/gu;

export class Spelling {
  private readonly words = new Set<string>();
  /** Whether the typesetter broke words at all. A browser or a word processor seldom does. */
  private readonly breaksWords: boolean;

  constructor(runs: Run[]) {
    const broken: [string, string][] = [];
    let head: string | undefined;
    for (const { text } of runs) {
      const words: string[] = text.toLowerCase().match(WORD) ?? [];
      if (head) broken.push([head, words.shift() ?? '']);
      head = /\p{L}[-‐\u00ad]$/u.test(text) ? words.pop()?.replace(/-$/, '') : undefined;
      for (const word of words) {
        this.words.add(word);
        if (!word.includes('-')) continue;
        const parts = word.split('-');
        for (const [index, part] of parts.entries()) this.words.add(`${parts[index - 1] ?? ''}-${part}`);
      }
    }
    const count = (join: string) => broken.filter(([start, end]) => this.words.has(start + join + end)).length;
    this.breaksWords = count('') > count('-') / 2;
  }

  /** Whether the hyphen that ends `before` goes when `after` is joined to it. */
  isBreak(before: string, after: string): boolean {
    const [, compound, head] = /(-?)(\p{L}+)[-‐]$/u.exec(before.slice(-40)) ?? [];
    const tail = /^\p{L}+/u.exec(after)?.[0];
    if (!head || !tail) return false;
    const [start, end] = [head.toLowerCase(), tail.toLowerCase()];
    const [isWhole, isCompound] = [this.words.has(start + end), this.words.has(`${start}-${end}`)];
    if (isWhole || isCompound) return isWhole && (this.breaksWords || !isCompound);
    if (compound || start.length < 2 || tail !== end) return false;
    const isWord = (part: string) => part.length > 3 && this.words.has(part);
    return this.breaksWords ? !(isWord(start) && isWord(end)) : /‐$/.test(before);
  }
}
