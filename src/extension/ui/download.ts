import { fileStem } from '../../document/file-name.ts';
import { t } from '../i18n.ts';

/** With a type that does not fit the extension, the browser renames the file. */
const TYPES = { md: 'text/markdown', jsonl: 'application/jsonl', json: 'application/json', zip: 'application/zip' };
const URL_LIFE_MS = 60_000;

/** Saves through a link, which needs no `downloads` permission. Returns the words that say so. */
export function download(title: string, extension: keyof typeof TYPES, parts: BlobPart[]): string {
  const href = URL.createObjectURL(new Blob(parts, { type: TYPES[extension] }));
  const name = `${fileStem(title)}.${extension}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
  return t('saved', name);
}
