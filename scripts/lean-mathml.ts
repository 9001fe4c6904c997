import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

const LIBRARY = /mathml-to-latex\/dist\/index\.mjs$/;
const IMPORT = "import { DOMParser } from '@xmldom/xmldom';";
const EXPORT = 'export { MathMLToLaTeX };';
/** A table's entry for a character reference. The parser has resolved those before anything is looked up. */
const REFERENCE_ENTRY = /^ +'(?:&#x\w+;)+': .*,\n/gm;
const SYMBOL_TABLE = /(?<=^const (?:\w+By(?:Char|Glyph)|vowelsWithAccents|specialFontChars) = )\{\n[\s\S]*?^\}/gm;

/** V8 passes over a string much sooner than over an object literal. */
const asJson = (table: string) => `JSON.parse(${JSON.stringify(JSON.stringify(runInNewContext(`(${table})`)))})`;

/** The HTML parser reads MathML too, and forgives what pages get wrong. */
const NATIVE_PARSER = `class DOMParser {
  parseFromString(markup) { return new globalThis.DOMParser().parseFromString(markup, 'text/html'); }
}`;

/**
 * For scripts that are injected on each click: the MathML converter uses the browser's parser in place of
 * its own 100 KB one, leaves out entries that nothing can reach, and builds its symbol tables only when a page needs them.
 */
export const leanMathml: Plugin = {
  name: 'lean-mathml',
  transform: {
    filter: { id: LIBRARY },
    handler(code) {
      if (!code.includes(IMPORT) || !code.includes(EXPORT)) this.error('mathml-to-latex has changed its layout.');
      const reachable = code.replace(REFERENCE_ENTRY, '').replace(SYMBOL_TABLE, asJson);
      const body = reachable.replace(IMPORT, NATIVE_PARSER).replace(EXPORT, 'return MathMLToLaTeX;');
      return `let converter;
        function load() { ${body} }
        const lazy = { convert: (mathml) => (converter ??= load()).convert(mathml) };
        export { lazy as MathMLToLaTeX };`;
    },
  },
};
