import { nodeHost } from '../../src/cli/html.ts';
import { resolveOutput } from '../../src/document/options.ts';
import { serialize } from '../../src/document/serialize/index.ts';
import { readFile } from '../../src/readers/index.ts';

export const host = nodeHost;

export async function read(content, name = '', options = {}) {
  const document = await readFile({ bytes: new Uint8Array(Buffer.from(content)), name }, host, options);
  return { ...document, markdown: serialize(document, resolveOutput(options)) };
}
