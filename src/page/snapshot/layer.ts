// What an element does to the look of everything in it. Style is costly to read, so each layer is read once, on demand.
import { type Colour, colourOf, type Effect, FAINTEST, over, WHITE } from './colour.ts';
import { unshadowed } from './dom.ts';
import type { Page, PageElement } from './nodes.ts';

export interface Layer {
  element: PageElement;
  style: CSSStyleDeclaration;
  parent: Layer | undefined;
  /** The body of the page or of a frame, or what stands for it around a part. */
  isRoot: boolean;
  position: string;
  filter: string;
  ownOpacity: number;
  background: Colour;
  /** The background colours of this element and those around it, painted over each other. */
  ground: Colour;
  /** The opacity and the effect with which text here is painted on that ground. */
  opacity: number;
  effect: Effect | undefined;
  /** Cuts off or scrolls what does not fit. */
  clips: boolean;
  /** The nearest layer, from this one up, that clips, is out of the flow, or is a root. */
  bound: Layer;
  /** Undefined until `isTransformed` is asked. */
  transformed: boolean | undefined;
}

/** `style` is the element's, if the caller has it. */
export type LayerOf = (element: PageElement, style?: CSSStyleDeclaration) => Layer;

const DARK_CANVAS: Colour = [18, 18, 18, 1];

export const isOutOfFlow = ({ position }: { position: string }): boolean =>
  position === 'absolute' || position === 'fixed';

export function isTransformed(layer: Layer): boolean {
  const { style } = layer;
  layer.transformed ??=
    style.transform !== 'none' || style.translate !== 'none' || style.scale !== 'none' || style.rotate !== 'none';
  return layer.transformed;
}

export function layerReader(page: Page): LayerOf {
  const layers = new Array<Layer | undefined>(page.nodes.length);
  return function layerOf(element, style?): Layer {
    let layer = layers[element.index];
    if (!layer) {
      layer = readLayer(
        element,
        style ?? getComputedStyle(element.dom),
        element.parent ? layerOf(element.parent) : undefined,
      );
      layers[element.index] = layer;
    }
    return layer;
  };
}

function readLayer(element: PageElement, style: CSSStyleDeclaration, parent: Layer | undefined): Layer {
  const isRoot = element.tag === 'body';
  const background = colourOf(style.backgroundColor);
  const isOpaque = background[3] === 1;
  const ownOpacity = isRoot ? 1 : Number(style.opacity || 1);
  const filter = style.filter || 'none';
  const blend = style.mixBlendMode || 'normal';
  const position = isRoot ? 'static' : style.position;
  const isBox =
    !isRoot &&
    (element.tag === 'svg' ||
      element.tag === 'iframe' ||
      !/^(?:inline$|contents|table-(?:row|head|foot))/.test(element.display));
  const clips = isBox && (style.overflow !== 'visible' || /paint|strict|content/.test(style.contain));
  const beneath = isRoot || !parent ? groundAround(element.dom, parent?.ground) : parent.ground;
  // One pixel is painted to try the effect, and a blur would leave nothing of it.
  const ownEffect =
    !isRoot && (filter !== 'none' || blend !== 'normal')
      ? { filter: filter.replace(/blur\([^)]*\)/, 'blur(0)'), blend }
      : undefined;
  const layer: Layer = {
    element,
    style,
    parent,
    isRoot,
    position,
    filter,
    ownOpacity,
    background,
    ground: over(background, beneath),
    // What is wholly transparent is read only if it will be shown, so it is judged as it will be then.
    opacity: (ownOpacity < FAINTEST ? 1 : ownOpacity) * (parent?.opacity ?? 1),
    // An effect changes an opaque ground along with its text.
    effect: isOpaque ? undefined : (ownEffect ?? parent?.effect),
    clips,
    bound: parent?.bound as Layer,
    transformed: undefined,
  };
  if (isRoot || clips || isOutOfFlow(layer)) layer.bound = layer;
  return layer;
}

/** The elements around a body or a part, which are not in the snapshot, from the inside out. */
export function outerElements(root: Element): Element[] {
  const outer: Element[] = [];
  for (let node: Node | null = root; node; ) {
    const { assignedSlot, parentNode, host }: Partial<Element & ShadowRoot> = unshadowed(node as Element);
    node = assignedSlot ?? parentNode ?? host ?? null;
    if (node && unshadowed(node).nodeType === 1) outer.push(node as Element);
  }
  return outer;
}

/** The background colours of the elements around this one, painted over the canvas. */
export function groundAround(root: Element, behindFrame?: Colour): Colour {
  const styles = outerElements(root).map((element) => getComputedStyle(element));
  const scheme = `${styles.at(-1)?.colorScheme} ${root.ownerDocument.querySelector('meta[name=color-scheme]')?.getAttribute('content')}`;
  const isDark =
    scheme.includes('dark') && (!scheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  const canvas = isDark ? DARK_CANVAS : (behindFrame ?? WHITE);
  return styles.reduceRight((ground, { backgroundColor }) => over(colourOf(backgroundColor), ground), canvas);
}
