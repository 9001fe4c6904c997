// Without layout, only the stylesheets tell what a saved page hid. This is no cascade: what any rule may show stays.

interface Rule {
  selector: string;
  hides: boolean;
}

const BLOCK = /([^{}]*)([{}])/g;
/** A class or id in the part of a selector that names the element itself. */
const KEY = /[.#][\w-]+(?=[^\s>+~()]*(?:\([^()]*\)[^\s>+~()]*)*$)/;
const LONGEST_SELECTOR = 300;

function displayRules(css: string): Map<string, Rule[]> {
  const rules = new Map<string, Rule[]>();
  const open: string[] = [];
  for (const [, text = '', brace] of `${css}}`.replace(/\/\*.*?(?:\*\/|$)/gs, '').matchAll(BLOCK)) {
    if (brace === '{') {
      open.push(text.slice(text.lastIndexOf(';') + 1));
      continue;
    }
    const [selectors = '', value] = [open.pop(), /(?:^|[;\s])display\s*:\s*([\w-]+)/.exec(text)?.[1]];
    // Under a media query, nobody knows whether it applied.
    if (!value || (value === 'none' && open.length > 0)) continue;
    for (const selector of selectors.split(/,(?![^(]{0,300}\))/).map((each) => each.trim())) {
      const key = selector.length < LONGEST_SELECTOR && KEY.exec(selector)?.[0];
      const rule = { selector, hides: value === 'none' };
      if (key) rules.get(key)?.push(rule) ?? rules.set(key, [rule]);
    }
  }
  return rules;
}

/** A selector that the parser does not know may show, but never hides. */
function applies({ selector, hides }: Rule, element: Element): boolean {
  try {
    return !(hides && /::|:(?:before|after|not\(:|empty)/.test(selector)) && element.matches(selector);
  } catch {
    return !hides;
  }
}

/** Writes `display: none` on the elements that `css` hides. */
export function applyHiding(document: Document, css: string): void {
  const rules = displayRules(css);
  for (const element of Array.from(document.querySelectorAll('body [class], body [id]'))) {
    const keys = [`#${element.id}`, ...(element.getAttribute('class') ?? '').split(/\s+/).map((name) => `.${name}`)];
    const own = keys.flatMap((key) => rules.get(key) ?? []);
    const style = element.getAttribute('style') ?? '';
    if (!own.some((rule) => rule.hides && applies(rule, element)) || /display\s*:/.test(style)) continue;
    if (!own.some((rule) => !rule.hides && applies(rule, element)))
      element.setAttribute('style', `display:none;${style}`);
  }
}
