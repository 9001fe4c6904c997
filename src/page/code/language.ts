// The language that a page declares for a listing. It is never guessed from the code.
import { attribute } from '../snapshot/dom.ts';
import type { Page, PageElement, PageNode } from '../snapshot/nodes.ts';
import { isElement } from '../snapshot/nodes.ts';

/** Needed only where a name stands bare, as a class or a label. */
const KNOWN = new Set(
  (
    'abap ada apache applescript arduino asm astro awk bash basic bat batch c c# c++ clojure cmake cmd cobol coffeescript console cpp ' +
    'crystal cs csharp css csv cuda curl dart delphi diff docker dockerfile elixir elm erlang fish fortran fsharp gdscript glsl go golang ' +
    'gradle graphql groovy haskell hcl html http ini java javascript jinja js json json5 jsonc jsx julia kotlin kt latex less lisp lua ' +
    'makefile markdown matlab md mdx mermaid mysql nginx nim nix objc objective-c objectivec ocaml pascal perl php plaintext powershell ' +
    'prolog properties proto protobuf ps1 py python python3 r rb regex rs rst ruby rust sass scala scheme scss sh shell solidity sql svelte ' +
    'swift tcl terraform tex toml ts tsx txt typescript vb vba verilog vhdl vim vue wasm xml yaml yml zig zsh'
  ).split(' '),
);
const NONE = /^(?:none|default|plain(?:text)?|text|txt|undefined|null|auto|nohighlight|fallback|generic|unknown)$/;
const PREFIXED =
  /(?:^|\s)(?:language-|lang[-:]|highlight-source-|highlight-text-|brush:\s*|mw-highlight-lang-|src src-|sp-(?=javascript|typescript))([\w#+.-]+)/;
const WEAKLY_PREFIXED = /^(?:highlight|type|code|syntax|source|hljs|prism|dp|cm-lang|code-snippet_)[-_]/;
const ATTRIBUTES = [
  'data-language',
  'data-lang',
  'data-code-language',
  'data-mode-id',
  'data-enlighter-language',
  'data-syntax-language',
  'data-code-block-lang',
  'data-tagsearch-lang',
  'language',
  'syntax',
];

export function languageNamed(label: string): string | undefined {
  const name = label.toLowerCase().replace(/^shell[ -]session$/, 'console');
  return KNOWN.has(name) || name === 'text' || name === 'plain text' ? name.replace(' ', '') : undefined;
}

export function declaredLanguage(page: Page, body: PageElement, label: string | undefined): string | undefined {
  const holders = [...innerHolders(page, body), body];
  for (
    let outer = body.parent;
    outer?.parent && holders.length < 12 && outer.size - body.size < 200;
    outer = outer.parent
  ) {
    holders.push(outer);
  }
  const first = (read: (element: PageElement) => string | undefined) => {
    for (const holder of holders) {
      const name = read(holder);
      if (name) return name;
    }
    return undefined;
  };
  const name = first(stated) ?? (label && languageNamed(label)) ?? first(bare);
  return name && !NONE.test(name) ? name : undefined;
}

/** The elements inside that hold most of the code. */
function innerHolders(page: Page, body: PageElement): PageElement[] {
  const holders: PageElement[] = [];
  for (let index = body.index + 1; index < body.end && holders.length < 8; ) {
    const node = page.nodes[index] as PageNode;
    const holds = isElement(node) && node.size * 2 > body.size && node.tag !== 'span';
    if (holds) holders.push(node);
    index = holds ? index + 1 : node.end;
  }
  return holders;
}

function stated(element: PageElement): string | undefined {
  if (!element.attributed) return undefined;
  let name = PREFIXED.exec(element.className)?.[1];
  for (const key of ATTRIBUTES) name ||= attribute(element, key) ?? undefined;
  name = name?.trim().toLowerCase();
  return name && /^[\w#+.-]{1,24}$/.test(name) && !/^(?:en|zh)(?:-|$)/.test(name) ? name : undefined;
}

function bare(element: PageElement): string | undefined {
  const names = `${element.className} ${attribute(element, 'lang') ?? ''}`.toLowerCase().split(/\s+/);
  return names.map((name) => name.replace(WEAKLY_PREFIXED, '')).find((name) => KNOWN.has(name));
}
