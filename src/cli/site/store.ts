// Pages wait on disk until all are read, since only then is it known which links stay inside the export.
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { version } from '../../../package.json';
import { hash } from '../../rag/hash.ts';
import type { Entry } from '../../site/contents.ts';
import type { Plan } from '../../site/plan.ts';
import type { SiteDocument } from '../../site/read.ts';
import type { Settings } from '../arguments.ts';

/** Under `out` it outlives an interrupt, and the same command finds it again. */
export function openStore(plan: Plan, { output, reading, tokenizer, encoding }: Settings, out: string | undefined) {
  const choices = [version, process.versions.v8, plan, output, reading.scope, reading.pages, tokenizer, encoding];
  const folder =
    out === undefined
      ? mkdtempSync(join(tmpdir(), 'feedmark-'))
      : join(out, `.feedmark-site-${hash(JSON.stringify(choices)).slice(0, 12)}`);
  const journal = join(folder, 'journal');
  const remove = () => rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const signal of out === undefined ? (['SIGINT', 'SIGTERM'] as const) : []) {
    process.once(signal, () => {
      remove();
      process.kill(process.pid, signal);
    });
  }
  if (out === undefined) process.once('exit', remove);

  const entries: Entry[] = [];
  const text = existsSync(journal) ? readFileSync(journal, 'utf8') : '';
  // The last line may have been cut short.
  const whole = text.slice(0, text.lastIndexOf('\n') + 1);
  writeFileSync(journal, whole);
  for (const line of whole.split('\n').slice(0, -1)) {
    const { scope, changed } = JSON.parse(line) as { scope?: string; changed: Entry[] };
    plan.scope = scope;
    for (const entry of changed) entries[entry.id] = entry;
  }

  return {
    entries,
    remove,
    load: async (id: number): Promise<SiteDocument> => deserialize(readFileSync(join(folder, `${id}`))),
    saveDocument: async (id: number, document: SiteDocument) =>
      writeFileSync(join(folder, `${id}`), serialize(document)),
    saveEntries: async (changed: Entry[], { scope }: Plan) =>
      appendFileSync(journal, `${JSON.stringify({ scope, changed })}\n`),
  };
}
