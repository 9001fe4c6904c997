// Word stores no "4.2(a)": it counts as it draws. The text refers to those numbers, so they are counted here too.
import type { Element } from '@xmldom/xmldom';
import { chinese, roman } from '../../document/numerals.ts';
import { at, attribute, childrenOf } from './xml.ts';

const LEVELS = 9;

function written(count: number, format = ''): string {
  const inCase = (text: string) => (format.startsWith('upper') ? text.toUpperCase() : text);
  if (count < 1 || count > 99) return String(count);
  if (format.endsWith('Roman')) return inCase(roman(count));
  if (format.endsWith('Letter'))
    return inCase(String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26)));
  return /^(?:chinese|japanese|taiwanese)Counting/.test(format) ? chinese(count) : String(count);
}

const byId = (root: Element | undefined, name: string, id: string) =>
  new Map(childrenOf(root, name).map((each) => [attribute(each, id), each]));

export class Numbering {
  private readonly lists;
  private readonly schemes;
  private readonly styles;
  /** By scheme: lists that share one go on from each other. */
  private readonly counts = new Map<Element, number[]>();
  private readonly begun = new Set<string>();

  constructor(numbering: Element | undefined, styles: Element | undefined) {
    this.lists = byId(numbering, 'num', 'numId');
    this.schemes = byId(numbering, 'abstractNum', 'abstractNumId');
    this.styles = byId(styles, 'style', 'styleId');
  }

  /** A paragraph's own setting, else that of its style or of one that the style is based on. */
  private setting(paragraph: Element, name: string): string | undefined {
    let [holder, base]: (Element | undefined)[] = [paragraph, at(paragraph, 'pPr', 'pStyle')];
    for (let step = 0; holder && step < LEVELS; step++) {
      const value = attribute(at(holder, 'pPr', 'numPr', name));
      if (value !== undefined) return value;
      holder = base && this.styles.get(attribute(base));
      base = at(holder, 'basedOn');
    }
    return undefined;
  }

  /** Asked of every paragraph, in order. Nothing for one with a bullet or no number. */
  next(paragraph: Element): string | undefined {
    const [id = '', depth] = [this.setting(paragraph, 'numId'), Number(this.setting(paragraph, 'ilvl') ?? 0)];
    const list = this.lists.get(id);
    const scheme = this.schemes.get(attribute(at(list, 'abstractNumId')));
    if (!scheme || !(depth >= 0 && depth < LEVELS)) return undefined;
    const [overrides, levels] = [byId(list, 'lvlOverride', 'ilvl'), byId(scheme, 'lvl', 'ilvl')];
    const setting = (level: number, name: string) =>
      attribute(at(at(overrides.get(`${level}`), 'lvl') ?? levels.get(`${level}`), name));
    const startOf = (level: number) =>
      Number(attribute(at(overrides.get(`${level}`), 'startOverride')) ?? setting(level, 'start') ?? 1);
    const restarts = at(overrides.get(`${depth}`), 'startOverride') && !this.begun.has(`${id} ${depth}`);
    this.begun.add(`${id} ${depth}`);
    const before = this.counts.get(scheme) ?? [];
    const counts = Array.from({ length: depth }, (_, level) => before[level] ?? startOf(level));
    counts.push(restarts || before[depth] === undefined ? startOf(depth) : before[depth] + 1);
    this.counts.set(scheme, counts);
    if (setting(depth, 'numFmt') === 'bullet') return undefined;
    const isLegal = at(levels.get(`${depth}`), 'isLgl') !== undefined;
    return setting(depth, 'lvlText')?.replace(/%(\d)/g, (_, place) =>
      written(counts[place - 1] ?? 1, isLegal ? '' : setting(place - 1, 'numFmt')),
    );
  }
}
