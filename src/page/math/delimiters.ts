// TeX as authors type it, between delimiters.

const PAIRS = [
  ['$$', '$$', true],
  ['\\[', '\\]', true],
  ['\\(', '\\)', false],
  ['$`', '`$', false],
  ['$', '$', false],
] as const;

export interface Formula {
  tex: string;
  display: boolean;
}

export function undelimited(source: string): Formula & { delimited: boolean } {
  const text = source.trim();
  for (const [open, close, display] of PAIRS) {
    if (text.length <= open.length + close.length || !text.startsWith(open) || !text.endsWith(close)) continue;
    const tex = text.slice(open.length, -close.length);
    if (!tex.replace(/\\[$\\]|\\text\{[^}]*\}/g, '').includes(close))
      return { tex: tex.trim(), display, delimited: true };
  }
  const environment = /^\\begin\{(?:equation|align|gather|multline|eqnarray)/.test(text);
  return { tex: text, display: environment, delimited: environment };
}

// Pandoc's rule keeps prices out: no space inside the dollars, and no digit after the closing one.
const IN_PROSE =
  /\$\$([^$]{1,4000})\$\$|\\\[(.{1,4000}?)\\\]|\\\((.{1,1000}?)\\\)|(?<![\\$\w])\$(?=\S)([^$\n]{1,500})(?<=[^\s\\])\$(?![\w$])/gs;
const TEX_SYNTAX = /\\[a-zA-Z]{2,}|[_^]\{|\w\^\w/;

/**
 * Splits prose around formulas that no script has rendered.
 * Unless the page loads a renderer, only what is unmistakably TeX counts.
 */
export function splitFormulas(text: string, pageRendersTex: () => boolean): (string | Formula)[] {
  const parts: (string | Formula)[] = [];
  let from = 0;
  for (const match of text.matchAll(IN_PROSE)) {
    const tex = match[1] ?? match[2] ?? match[3] ?? match[4] ?? '';
    const isAmount = /^[\d.,]+[^\\^_=+]*$/.test(tex) && match[4] !== undefined;
    if (isAmount || !(TEX_SYNTAX.test(tex) || pageRendersTex())) continue;
    parts.push(text.slice(from, match.index), { tex: tex.trim(), display: (match[1] ?? match[2]) !== undefined });
    from = match.index + match[0].length;
  }
  parts.push(text.slice(from));
  return parts;
}
