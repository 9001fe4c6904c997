import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { eagerFunctions } from './eager-functions.ts';
import { leanMathml } from './lean-mathml.ts';

const ENTRIES = {
  'injected/content.js': 'src/extension/content/index.ts',
  'injected/collector.js': 'src/extension/content/collector.ts',
  'injected/baseline.js': 'src/extension/content/baseline.ts',
};

/** Chrome refuses a script that holds a noncharacter, such as the U+FFFF that ends a regex's range. */
function withoutNoncharacters(code: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16)}`;
  return code.replace(/\p{Noncharacter_Code_Point}/gu, (found) => found.split('').map(escaped).join(''));
}

async function bundle(entry: string, { mode, build: { target, sourcemap } }: ResolvedConfig) {
  const [result] = (await build({
    configFile: false,
    mode,
    logLevel: 'warn',
    plugins: [leanMathml, eagerFunctions],
    build: { write: false, target, sourcemap, lib: { entry, formats: ['iife'], name: 'unused' } },
  })) as [Rolldown.RolldownOutput];
  return result.output[0];
}

/**
 * Builds each script that is injected on demand as one file. CRXJS's own `?iife` would run no plugins on them, and
 * would expose them to every site.
 */
export const injectedScripts: Plugin = {
  name: 'injected-scripts',
  apply: 'build',
  async buildStart() {
    for (const [fileName, entry] of Object.entries(ENTRIES)) {
      const { code, map } = await bundle(entry, this.environment.getTopLevelConfig());
      this.emitFile({ type: 'asset', fileName, source: withoutNoncharacters(code) });
      if (map) this.emitFile({ type: 'asset', fileName: `${fileName}.map`, source: JSON.stringify(map) });
    }
  },
};
