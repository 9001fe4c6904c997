// Selectors that single an element out on its page, by names that will outlast a reload.

/** Serial numbers, build hashes, utility variants and passing states. */
const UNSTABLE =
  /\d{3}|\d[a-z]+\d|[^\w-]|^(?:css|sc|jsx|svelte|is|has)-|^(?:active|open|selected|current|focus|hover)/i;
export const NAMING_ATTRIBUTES = ['data-testid', 'aria-label', 'role'];
const LANDMARKS = new Set(['body', 'main', 'article', 'aside', 'nav', 'header', 'footer']);

export const isStable = (name: string) => name !== '' && !UNSTABLE.test(name);

export function nameOf(element: Element): string {
  const tag = CSS.escape(element.localName);
  // The classes of a body usually describe the one page.
  if (tag === 'body') return tag;
  const id = element.getAttribute('id') ?? '';
  if (isStable(id)) return `${tag}#${CSS.escape(id)}`;
  const classes = [...element.classList].filter(isStable).slice(0, 2);
  if (classes.length > 0) return [tag, ...classes.map((name) => CSS.escape(name))].join('.');
  const attribute = NAMING_ATTRIBUTES.find((name) => element.getAttribute(name));
  return attribute ? `${tag}[${attribute}="${CSS.escape(element.getAttribute(attribute) ?? '')}"]` : tag;
}

/** The shortest path that starts at a named element and matches nothing else. */
export function selectorOf(target: Element): { selector: string; positional: boolean } {
  const root = target.getRootNode() as ParentNode;
  const strays = (selector: string) => [...root.querySelectorAll(selector)].filter((match) => match !== target);
  let path = '';
  let positional = false;
  for (let element = target; ; element = element.parentElement) {
    const { localName, parentNode } = element;
    const name = nameOf(element);
    const siblings = [...(parentNode?.children ?? [])].filter((sibling) => sibling.localName === localName);
    const isAmbiguous = strays(name + path).some((stray) =>
      siblings.some((sibling) => sibling !== element && sibling.contains(stray) && sibling.matches(name)),
    );
    positional ||= isAmbiguous;
    const selector = `${name}${isAmbiguous ? `:nth-of-type(${siblings.indexOf(element) + 1})` : ''}${path}`;
    const isNamed = name !== localName || LANDMARKS.has(name);
    if (!element.parentElement || (isNamed && strays(selector).length === 0)) return { selector, positional };
    path = ` > ${selector}`;
  }
}
