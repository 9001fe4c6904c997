// The document tree as elements. The page's words only ever become text nodes, and nothing is fetched.
import type { Nodes, Parents } from 'mdast';
import { type ComponentChildren, h } from 'preact';
import { t } from '../i18n.ts';

const PLAIN_TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  strong: 'strong',
  emphasis: 'em',
  delete: 'del',
  tableRow: 'tr',
  gridRow: 'tr',
  tableCell: 'td',
};

const childrenOf = (node: Parents) => node.children.map(renderNode);

export function renderNode(node: Nodes): ComponentChildren {
  switch (node.type) {
    case 'heading':
      return h(`h${node.depth}`, null, childrenOf(node));
    case 'blockquote':
      return <blockquote class={node.data?.callout}>{childrenOf(node)}</blockquote>;
    case 'list':
      return node.ordered ? <ol start={node.start ?? 1}>{childrenOf(node)}</ol> : <ul>{childrenOf(node)}</ul>;
    case 'listItem':
      return <li class={typeof node.checked === 'boolean' ? `task-${node.checked}` : undefined}>{childrenOf(node)}</li>;
    case 'code':
    case 'math':
    case 'html':
      return <pre>{node.value}</pre>;
    case 'inlineCode':
    case 'inlineMath':
      return <code>{node.value}</code>;
    case 'link':
      return /^https?:/i.test(node.url) ? (
        <a href={node.url} target="_blank" rel="noreferrer">
          {childrenOf(node)}
        </a>
      ) : (
        childrenOf(node)
      );
    case 'image':
      return (
        <span class="image" title={node.url}>
          {t('image', node.alt ?? '')}
        </span>
      );
    case 'footnoteReference':
      return <sup>[{node.identifier}]</sup>;
    case 'footnoteDefinition':
      return (
        <aside>
          <sup>[{node.identifier}]</sup>
          {childrenOf(node)}
        </aside>
      );
    case 'table':
    case 'grid':
      return (
        <div class="scroller">
          <table class={node.type}>
            {node.type === 'grid' && node.caption && <caption>{node.caption.map(renderNode)}</caption>}
            <tbody>{childrenOf(node)}</tbody>
          </table>
        </div>
      );
    case 'gridCell':
      return h(node.header ? 'th' : 'td', { rowSpan: node.rowSpan, colSpan: node.colSpan }, childrenOf(node));
    case 'break':
      return <br />;
    case 'thematicBreak':
      return <hr />;
    default:
      if ('children' in node) return h(PLAIN_TAGS[node.type] ?? 'span', null, childrenOf(node));
      return 'value' in node ? node.value : null;
  }
}
