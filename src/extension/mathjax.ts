/** The elements that MathJax 3 and 4, and MathJax 2, typeset into. */
export const MATHJAX_OUTPUT = 'mjx-container, [id^="MathJax-Element-"][id$="-Frame"]';

/** The TeX of each such element, in document order; null where the source is not TeX. */
export type TexSources = (string | null)[];

interface MathJaxGlobal {
  startup?: { document?: { math?: Iterable<{ math: unknown; typesetRoot: Element; inputJax?: { name?: string } }> } };
  Hub?: { getAllJax(): { originalText: unknown; inputID: string; inputJax: string }[] };
}

/** Runs in the page's own world, so it may use nothing from outside its body. It only reads. */
export function readTexSources(selector: string): TexSources {
  const { startup, Hub } = (globalThis as { MathJax?: MathJaxGlobal }).MathJax ?? {};
  const sources = new Map<Element | null, unknown>();
  for (const { math, typesetRoot, inputJax } of startup?.document?.math ?? []) {
    if (inputJax?.name === 'TeX') sources.set(typesetRoot, math);
  }
  for (const { originalText, inputID, inputJax } of Hub?.getAllJax() ?? []) {
    if (inputJax === 'TeX') sources.set(document.getElementById(`${inputID}-Frame`), originalText);
  }
  return [...document.querySelectorAll(selector)].map((element) => {
    const source = sources.get(element);
    return typeof source === 'string' ? source : null;
  });
}
