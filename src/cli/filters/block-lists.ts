import { wordsOf } from '../../text/words.ts';

/** An entry is a host, which covers its subdomains, with or without a path that URLs start with. */
export function urlBlocker(entries: string[]): (url: string) => boolean {
  const pathsByHost = new Map<string, string[]>();
  for (const entry of entries) {
    const url = URL.parse(`http://${entry.replace(/^(?:\w+:\/\/)?(?:\*?\.)?/, '')}`);
    if (!url) throw new RangeError(`--block-urls has "${entry}", which is not a host or a URL.`);
    addTo(pathsByHost, url.hostname, url.pathname + url.search);
  }
  return (address) => {
    const url = URL.parse(address);
    const blocks = (host: string) =>
      pathsByHost.get(host)?.some((path) => url && (url.pathname + url.search).startsWith(path));
    return url?.hostname.split('.').some((_, at, labels) => blocks(labels.slice(at).join('.'))) ?? false;
  };
}

/** Matches whole words in any letter case, so that "sex" spares "Essex". */
export function wordBlocker(entries: string[]): (text: string) => boolean {
  const phrasesByFirstWord = new Map<string, string[][]>();
  for (const entry of entries) {
    const phrase = wordsOf(entry.toLowerCase());
    addTo(phrasesByFirstWord, phrase[0] ?? '', phrase);
  }
  return (text) =>
    wordsOf(text.toLowerCase()).some((word, at, words) =>
      phrasesByFirstWord.get(word)?.some((phrase) => phrase.every((part, offset) => part === words[at + offset])),
    );
}

function addTo<Value>(groups: Map<string, Value[]>, key: string, value: Value): void {
  const group = groups.get(key) ?? [];
  if (group.push(value) === 1) groups.set(key, group);
}
