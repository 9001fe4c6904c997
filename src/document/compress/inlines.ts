import type { Definition, Image, Link } from 'mdast';
import { paragraph, text } from '../build.ts';
import type { OutputSettings } from '../options.ts';
import { plainText } from '../text.ts';
import type { Inline } from '../tree.ts';
import { cleanUrl, spellsUrl } from '../url.ts';
import { DEEPEST_INLINE } from './nesting.ts';

const IMAGE_FILE = /\.(?:avif|gif|jpe?g|png|svg|webp)(?:$|[?#])/i;

/** A fragment that starts with `/` or `!` is a route to another view, not a place on this page. */
const pageOf = (url: string) => url.replace(/#(?![/!]).*/s, '');
const gist = (value: string) => value.replace(/\s+/g, ' ').trim().toLowerCase();

export function hasContent(nodes: Inline[]): boolean {
  return nodes.some((node) => {
    if ('children' in node) return hasContent(node.children);
    return node.type === 'text' ? /[^\s\u200b-\u200f\u2060]/.test(node.value) : node.type !== 'break';
  });
}

/** Rewrites links and images for one document, and remembers the URLs it has let through. */
export class InlineCompressor {
  private readonly written = new Set<string>();
  private readonly page: string;

  constructor(
    private readonly settings: OutputSettings,
    url: string,
    private readonly definitionOf: (identifier: string) => Definition | undefined,
  ) {
    this.page = pageOf(cleanUrl(url));
  }

  /** `caption` gives the text that follows, which an image's alt text need not repeat. */
  compress(nodes: Inline[], caption: () => string = () => '', depth = 0): Inline[] {
    if (depth > DEEPEST_INLINE) return [text(plainText(paragraph(nodes)))];
    const kept: Inline[] = [];
    let beside: string | undefined;
    const ownText = () =>
      (beside ??= gist(nodes.map((node) => (node.type === 'text' ? node.value : '')).join('')) || caption());
    for (const original of nodes) {
      const node = this.resolve(original);
      if (node.type === 'image') {
        const image = this.image(node, ownText);
        if (image) kept.push(image);
      } else if ('children' in node) {
        const children = this.compress(node.children, ownText, depth + 1);
        const wrapper =
          hasContent(children) && (node.type === 'link' ? this.link(node, children) : { ...node, children });
        if (wrapper) kept.push(wrapper);
        else for (const child of children) kept.push(child);
      } else if (!('value' in node) || node.value) kept.push(node);
    }
    return kept;
  }

  /** A reference becomes the link or image it stands for, so that any part of the document reads alone. */
  private resolve(node: Inline): Inline {
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return node;
    const { url = '', title } = this.definitionOf(node.identifier) ?? {};
    const shared = { url, title, ...(node.data && { data: node.data }) };
    return node.type === 'linkReference'
      ? { type: 'link', children: node.children, ...shared }
      : { type: 'image', alt: node.alt, ...shared };
  }

  private isFirstUse(url: string): boolean {
    return this.written.size < this.written.add(url).size;
  }

  /** Nothing, if the text alone should stay. */
  private link(node: Link, children: Inline[]): Inline | undefined {
    const url = cleanUrl(node.url);
    const label = plainText(paragraph(children)).trim();
    const { links } = this.settings;
    if (url && spellsUrl(label, node.url)) {
      this.written.add(url);
      return { ...node, url, title: null, children: [text(url === node.url ? label : url)] };
    }
    if (!url || links === 'none' || pageOf(url) === this.page || !pageOf(url)) return undefined;
    const enlargesImage = children.every((child) => child.type === 'image') && IMAGE_FILE.test(url);
    if (links === 'first' && (enlargesImage || !this.isFirstUse(url))) return undefined;
    return { ...node, url, title: gist(node.title ?? '') === gist(label) ? null : node.title, children };
  }

  private image(node: Image, caption: () => string): Inline | undefined {
    const { images } = this.settings;
    if (images === 'none') return undefined;
    const url = images === 'url' ? cleanUrl(node.url) : '';
    const described = node.alt?.trim() ?? '';
    const alt = described && gist(described) === gist(caption()) ? '' : described;
    if (!url && !alt) return undefined;
    return { ...node, url, alt, title: !url || gist(node.title ?? '') === gist(described) ? null : node.title };
  }
}
