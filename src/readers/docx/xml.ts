import type { Element } from '@xmldom/xmldom';

export const childrenOf = (parent: Element | undefined, name?: string): Element[] =>
  Array.from(parent?.children ?? []).filter(({ localName }) => !name || localName === name);

/** The first element at the end of a path of local names. */
export const at = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((element, name) => childrenOf(element, name)[0], parent);

export const attribute = (element: Element | undefined, name = 'val'): string | undefined =>
  element?.getAttributeNS(element.namespaceURI, name) ?? undefined;

/** A switch is on by being there, unless it says otherwise. */
export const isOn = (element: Element | undefined): boolean =>
  element !== undefined && !/^(?:0|false|off)$/.test(attribute(element) ?? '');
