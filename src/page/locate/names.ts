// The tags, roles, classes and ids of a page. It repeats them often, so each is numbered and read only once.
import { headingLevel, type PageElement } from '../snapshot/nodes.ts';
import { hintMarks, roleMarks, tagMarks } from './landmarks.ts';

export interface Named {
  marks: number;
  /** Places in `NameTable.names`. */
  names: number[];
}

interface Entry {
  place: number;
  marks: number;
}

const isSection = ({ tag, className }: PageElement): boolean =>
  (tag === 'section' && !className) || className === 'section';

/** Its id is made from its title, such as `cookies` or `related-work`, and says nothing of its part in the page. */
const isAnchor = (element: PageElement): boolean =>
  headingLevel(element) > 0 ||
  element.tag === 'dt' ||
  (isSection(element) && element.parent !== null && isSection(element.parent));

export class NameTable {
  readonly names: string[] = [];
  readonly #tags = new Map<string, Entry>();
  readonly #roles = new Map<string, Entry>();
  readonly #hints = new Map<string, Entry>();

  /** Adds the element's names and marks to `holder`. */
  read(element: PageElement, holder: Named): void {
    const { tag, className, id, role } = element;
    if (tag !== 'div') this.#add(tag, this.#tags, tagMarks, holder);
    if (className) this.#add(className, this.#hints, hintMarks, holder);
    if (id && !isAnchor(element)) this.#add(id, this.#hints, hintMarks, holder);
    if (role) this.#add(role, this.#roles, roleMarks, holder);
  }

  #add(name: string, known: Map<string, Entry>, marksOf: (name: string) => number, holder: Named): void {
    let entry = known.get(name);
    if (!entry) {
      entry = { place: this.names.push(name) - 1, marks: marksOf(name) };
      known.set(name, entry);
    }
    holder.marks |= entry.marks;
    holder.names.push(entry.place);
  }
}
