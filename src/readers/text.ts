import { readText } from '../text/index.ts';
import { compressed } from './finish.ts';
import type { Reader } from './reader.ts';

const readAs =
  (name: string): Reader =>
  ({ bytes, url, encoding }, _host, options) =>
    compressed({ ...readText(bytes, { ...options.text, name, url, encoding }), warnings: [] }, options);

export const readPlainText = readAs('');
export const readMarkdown = readAs('.md');
