/** From 0 up to 1. */
export type Random = () => number;

export function seededBy(name: string): Random {
  let seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 0x7ffffffe, 0) + 1;
  return () => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  };
}
