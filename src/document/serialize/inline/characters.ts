// The classes of character that decide whether a delimiter opens or closes emphasis.
// Parsers disagree on symbols and emoji, so each test takes the cautious side.
import { ASCII_PUNCTUATION, SLOTS } from './slots.ts';

/** Building a Unicode class costs more than writing most paragraphs, so it waits for a character that needs it. */
function characterClass(common: string, unicode: string): (character: string) => boolean {
  const quick = new RegExp(`[${common}]`);
  let full: RegExp | undefined;
  return (character) => {
    if (quick.test(character)) return true;
    if (character < '\x80') return false;
    full ??= new RegExp(`[${unicode}]`, 'u');
    return full.test(character);
  };
}

export const isWord = characterClass('a-zA-Z\\d\u4e00-\u9fff', '\\p{L}\\p{N}');
export const isSpaceOrPunctuation = characterClass(`\\s${ASCII_PUNCTUATION}${SLOTS}`, '\\p{P}');
export const mayBePunctuation = characterClass(ASCII_PUNCTUATION + SLOTS, '\\p{P}\\p{S}\\p{Cs}');
