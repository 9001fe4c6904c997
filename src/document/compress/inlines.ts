import type { Definition, Image, Link } from 'mdast';
import { paragraph, text } from '../build.ts';
import type { OutputSettings } from '../options.ts';
import { plainText } from '../text.ts';
import type { Inline, Metadata } from '../tree.ts';
import { cleanUrl, spellsUrl, withoutAnchor } from '../url.ts';
import { destinationOf, idleLinkTest } from './links.ts';
import { DEEPEST_INLINE } from './nesting.ts';
import { gist, Surroundings } from './surroundings.ts';

const IMAGE_FILE = /\.(?:avif|gif|jpe?g|png|svg|webp)(?:$|[?#])/i;
/** What editors and cameras fill in when the author wrote no alt text. */
const DEFAULT_ALT =
  /^(?:(?:image|img|dsc|photo|picture|untitled)(?:[-_]?\d{3,})?(?:\.[a-z]{3,4})?|图片|在这里插入图片描述)$/;

export function hasContent(nodes: Inline[]): boolean {
  return nodes.some((node) => {
    if (node.type === 'text') return /[^\s\u200b-\u200f\u2060]/.test(node.value);
    return 'children' in node ? hasContent(node.children) : node.type !== 'break';
  });
}

/** A heading or header cell stands out already, so bold over all of it says nothing. */
export function withoutOverallBold(nodes: Inline[]): Inline[] {
  if (nodes[0]?.type === 'text' && nodes.length === 1) return nodes;
  const isAllBold = nodes.every((node) => node.type === 'strong' || !hasContent([node]));
  return isAllBold ? nodes.flatMap((node) => (node.type === 'strong' ? node.children : node)) : nodes;
}

/** Rewrites links and images for one document, and remembers the URLs it has let through. */
export class InlineCompressor {
  private readonly written = new Set<string>();
  private readonly page: string;
  private readonly titleGist: string;
  private readonly isIdle: (url: string, label: string) => boolean;

  constructor(
    private readonly settings: OutputSettings,
    { url, title }: Metadata,
    private readonly definitionOf: (identifier: string) => Definition | undefined,
    private readonly onOmit?: (image: Image) => void,
  ) {
    this.page = withoutAnchor(cleanUrl(url));
    this.titleGist = gist(title);
    this.isIdle = idleLinkTest(this.page);
  }

  /** The text of the blocks on either side may already say what an image here does. */
  compress(nodes: Inline[], preceding: Inline[] = [], following: Inline[] = []): Inline[] {
    if (nodes.length === 1 && nodes[0]?.type === 'text') return [nodes[0]];
    return this.rewrite(nodes, new Surroundings(this.titleGist, preceding, nodes, following), 0);
  }

  private rewrite(nodes: Inline[], around: Surroundings, depth: number): Inline[] {
    if (depth > DEEPEST_INLINE) return [text(plainText(paragraph(nodes)))];
    const kept: Inline[] = [];
    let previous: Inline | undefined;
    for (const original of nodes) {
      const node = this.resolve(original);
      // Once their brackets are gone, the words of two links would run together.
      if (node.type === 'link' && previous?.type === 'link' && previous.url !== node.url) kept.push(text(' '));
      previous = node;
      if (node.type === 'image') {
        const image = this.image(node, around);
        if (!image) this.onOmit?.(node);
        kept.push(image ?? text(' '));
      } else if ('children' in node) {
        const children = this.rewrite(node.children, around, depth + 1);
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

  /** Notes the URL as written, and says whether the settings want it left out this time. */
  private isSpent(url: string): boolean {
    const isRepeat = this.written.has(url);
    this.written.add(url);
    return isRepeat && this.settings.links === 'first';
  }

  /** Nothing, if the text alone should stay. */
  private link(node: Link, children: Inline[]): Inline | undefined {
    const url = cleanUrl(destinationOf(node.url));
    if (!url) return undefined;
    const raw = plainText(paragraph(children));
    const label = raw.trim();
    if (spellsUrl(label, node.url) || label === url) {
      this.written.add(url);
      const standsAlone = raw === label && children[0]?.type === 'text' && label.includes('://');
      return standsAlone ? { ...node, url, title: null, children: [text(cleanUrl(label))] } : undefined;
    }
    const { links } = this.settings;
    const page = withoutAnchor(url);
    if (links === 'none' || !page || page === this.page) return undefined;
    const enlargesImage = children.every((child) => child.type === 'image') && IMAGE_FILE.test(url);
    if (links === 'first' && (enlargesImage || this.isSpent(url) || this.isIdle(url, label))) return undefined;
    return { ...node, url, title: node.title && gist(node.title) !== gist(label) ? node.title : null, children };
  }

  private image(node: Image, around: Surroundings): Inline | undefined {
    const { images } = this.settings;
    if (node.data?.restored) return { ...node, url: cleanUrl(node.url) };
    if (images === 'none') return undefined;
    const said = gist(node.alt);
    const alt = !said || DEFAULT_ALT.test(said) || around.says(said) ? '' : (node.alt?.trim() ?? '');
    const source = images === 'url' || (images === 'figures' && !node.data?.incidental) ? cleanUrl(node.url) : '';
    // Without alt text, the URL is all that tells one repeated icon from another.
    const url = source && this.isSpent(source) && said ? '' : source;
    if (!url && !alt) return undefined;
    return { ...node, url, alt, title: url && node.title && gist(node.title) !== said ? node.title : null };
  }
}
