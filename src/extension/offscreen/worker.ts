// Work that would freeze a screen. The offscreen document shares its thread with the popup and the panel.
import { loadCounter } from '../../tokens/counter.ts';
import type { EncodingName } from '../../tokens/encodings.ts';
import { answer } from '../rpc.ts';

const counting = {
  async count({ texts, tokenizer }: { texts: string[]; tokenizer: EncodingName }) {
    const count = await loadCounter(tokenizer);
    return texts.map((text) => count(text));
  },
};

export type WorkerApi = typeof counting & typeof import('./documents.ts');

addEventListener('message', async ({ data: call, ports: [caller] }) => {
  // The first count does not wait for the readers and the chunker to load.
  const handlers = call.method in counting ? counting : await import('./documents.ts');
  caller?.postMessage(await answer(handlers, call));
});
