// A page as the layout analysis sees it: points from the top left, with the page turned so that its text is upright.

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Font {
  bold: boolean;
  italic: boolean;
  monospace: boolean;
}

/** The element of a tagged file that a text belongs to. Texts of one element share one object. */
export interface Tag {
  role: string;
  /** For a cell. */
  row?: (Tag & { table: Tag | undefined }) | undefined;
}

/** Text in one font on one baseline, with no gap in it wider than a space. */
export interface Run {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  font: Font;
  /** Its place in the order of drawing. */
  order: number;
  /** The file has a space before it, however narrow. */
  spaced?: boolean | undefined;
  url?: string | undefined;
  tag?: Tag | undefined;
  /** Digits in a font's own raised form, or so narrow that they may be. */
  isSuperior?: boolean | undefined;
  isStruck?: boolean;
  /** The footnote that this mark refers to. */
  note?: string | undefined;
}

export interface Page {
  /** From 1. */
  number: number;
  /** The number that the file says is printed on it, such as `iv`. */
  label?: string | undefined;
  width: number;
  height: number;
  runs: Run[];
  /** Straight strokes and thin bars, level or upright. */
  rules: Box[];
  /** Small shapes, which may be bullets. */
  dots: Box[];
  /** Text that runs another way, such as a stamp or the label of an axis. */
  turned: string[];
  hidden: string[];
  /** Why its content is out of reach. */
  gap?: 'picture' | 'unreadable' | undefined;
}

export interface Bookmark {
  title: string;
  /** From 1. */
  depth: number;
  page: number;
  /** Where on the page it leads, if it says. */
  top?: number | undefined;
}

export const holds = (box: Box, x: number, y: number): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
