// Numbers as the labels of lists and clauses write them.

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const HAN_DIGITS = '零一二三四五六七八九';

export function roman(value: number): string {
  const [letters, worth] = ROMAN.find(([, each]) => each <= value) ?? ['', 0];
  return letters && letters + roman(value - worth);
}

/** From 1 to 99. */
export function chinese(value: number): string {
  const [tens, units] = [Math.floor(value / 10), value % 10];
  return (
    (tens > 1 ? HAN_DIGITS.charAt(tens) : '') + (tens > 0 ? '十' : '') + (units > 0 ? HAN_DIGITS.charAt(units) : '')
  );
}
