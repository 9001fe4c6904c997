// Colours as the screen shows them.

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = readonly [number, number, number, number];

export const WHITE: Colour = [255, 255, 255, 1];
/** The least opacity at which even black on white can be read. */
export const FAINTEST = 0.08;
const CLEAR: Colour = [0, 0, 0, 0];
/** Black at 7% on white, or `#eee`, is closer to its ground than this; `#ddd` is not. */
const LEAST_DIFFERENCE = 20;

const parsed = new Map<string, Colour>();
let pixel: OffscreenCanvasRenderingContext2D | undefined;

/** Has the browser paint one pixel, for the colour spaces, filters and blend modes that only it knows. */
function paint(draw: (context: OffscreenCanvasRenderingContext2D) => void): Colour {
  pixel ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true }) ?? undefined;
  if (!pixel) return CLEAR;
  pixel.reset();
  draw(pixel);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

function fill(context: OffscreenCanvasRenderingContext2D, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
}

/** Of a computed value. */
export function colourOf(value: string): Colour {
  let colour = parsed.get(value);
  if (!colour) {
    const parts = /^rgba?\(([\d.]+), ([\d.]+), ([\d.]+)(?:, ([\d.]+))?\)$/.exec(value);
    if (parts) colour = [Number(parts[1]), Number(parts[2]), Number(parts[3]), Number(parts[4] ?? 1)];
    else colour = value ? paint((context) => fill(context, value)) : CLEAR;
    parsed.set(value, colour);
  }
  return colour;
}

/** The colours in a computed gradient or shadow. */
export const coloursIn = (value: string): Colour[] =>
  (value.match(/\b(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g) ?? []).map(colourOf);

export function over(top: Colour, ground: Colour, opacity = 1): Colour {
  const share = top[3] * opacity;
  if (share === 0) return ground;
  if (share === 1) return top;
  const mix = (channel: 0 | 1 | 2) => top[channel] * share + ground[channel] * (1 - share);
  return [mix(0), mix(1), mix(2), 1];
}

export interface Effect {
  filter: string;
  blend: string;
}

export const overWith = (top: Colour, ground: Colour, opacity: number, { filter, blend }: Effect): Colour =>
  paint((context) => {
    fill(context, `rgba(${ground})`);
    Object.assign(context, { filter, globalCompositeOperation: blend, globalAlpha: opacity });
    fill(context, `rgba(${top})`);
  });

/** Each channel counts by how bright it looks. */
export const differ = (a: Colour, b: Colour): boolean =>
  0.3 * (a[0] - b[0]) ** 2 + 0.59 * (a[1] - b[1]) ** 2 + 0.11 * (a[2] - b[2]) ** 2 > LEAST_DIFFERENCE ** 2;
