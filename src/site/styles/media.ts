// Media queries, as a desktop window answers them.

const SIZES: Record<string, number> = { width: 1280, height: 800 };
const FEATURES: Record<string, string> = {
  hover: 'hover',
  'any-hover': 'hover',
  pointer: 'fine',
  'any-pointer': 'fine',
  orientation: 'landscape',
  scripting: 'enabled',
  'prefers-color-scheme': 'light',
  'prefers-reduced-motion': 'no-preference',
};

const pixelsOf = (term: string): number =>
  SIZES[term.replace('device-', '')] ?? Number.parseFloat(term) * (term.endsWith('em') ? 16 : 1);

function holds(condition: string): boolean {
  const [name = '', value] = condition.split(':').map((part) => part.trim());
  if (name in FEATURES) return value === undefined || FEATURES[name] === value;
  const range = value === undefined ? name : name.replace(/^min-(.*)/, '$1>=').replace(/^max-(.*)/, '$1<=') + value;
  const terms = range.split(/\s*([<>]=?)\s*/);
  return (
    terms.length > 1 &&
    terms.every((sign, at) => {
      if (at % 2 === 0) return true;
      const gap = pixelsOf(terms[at - 1] ?? '') - pixelsOf(terms[at + 1] ?? '');
      return (sign.startsWith('<') ? gap < 0 : gap > 0) || (sign.endsWith('=') && gap === 0);
    })
  );
}

export function matchesMedia(queries: string): boolean {
  return queries
    .toLowerCase()
    .split(/,|\bor\b/)
    .some((query) => {
      const conditions = Array.from(query.matchAll(/\(([^()]*)\)/g), ([, condition = '']) => condition);
      const matches = !/\b(?:print|speech)\b/.test(query) && conditions.every(holds);
      return matches !== /^\s*not\b/.test(query);
    });
}
