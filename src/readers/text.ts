import { readText } from '../text/index.ts';
import { compressed } from './finish.ts';
import { charsetOf } from './kinds.ts';
import type { Reader } from './reader.ts';

const readAs =
  (name: string): Reader =>
  ({ bytes, type, url, encoding }, _host, options) => {
    const document = readText(bytes, { ...options.text, name, url, encoding, declared: charsetOf(type) });
    return compressed({ ...document, warnings: [] }, options);
  };

export const readPlainText = readAs('');
export const readMarkdown = readAs('.md');
