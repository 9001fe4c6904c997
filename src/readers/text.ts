import { readText, readTextWithModel } from '../text/index.ts';
import { compressed } from './finish.ts';
import { charsetOf } from './kinds.ts';
import type { Reader } from './reader.ts';

const readAs =
  (name: string): Reader =>
  async ({ bytes, type, url, encoding }, _host, options) => {
    const given = { ...options.text, name, url, encoding, declared: charsetOf(type) };
    const document = options.model ? await readTextWithModel(bytes, options.model, given) : readText(bytes, given);
    return compressed({ ...document, warnings: [] }, options);
  };

export const readPlainText = readAs('');
export const readMarkdown = readAs('.md');
