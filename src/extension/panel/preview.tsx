import { plainText } from '../../document/text.ts';
import type { FeedDocument } from '../../document/tree.ts';
import { t } from '../i18n.ts';
import { Button, useGradual } from '../ui/controls.tsx';
import { type BlockActions, highlighting } from './lists.tsx';
import { renderNode } from './render-node.tsx';

const LABEL_LENGTH = 120;

export function Preview({ document, actions }: { document: FeedDocument; actions: BlockActions | undefined }) {
  const { tree, metadata } = document;
  const [limit, more] = useGradual(tree.children.length, 200);
  return (
    <article class="preview" lang={metadata.language}>
      <header>
        <h1>{metadata.title}</h1>
        <p class="muted small">{metadata.url}</p>
      </header>
      {tree.children.slice(0, limit).map((block, index) => {
        const id = block.data?.source;
        if (id === undefined || !actions)
          return (
            <div key={index} class="block">
              {renderNode(block)}
            </div>
          );
        const drop = () => actions.choose({ kind: 'drop', id, label: plainText(block).slice(0, LABEL_LENGTH) });
        return (
          <div key={index} class={`block ${block.data?.doubtful ? 'doubtful' : ''}`} {...highlighting(actions, id)}>
            {renderNode(block)}
            <Button look="link" icon="close" onClick={drop}>
              {t('drop')}
            </Button>
          </div>
        );
      })}
      {more}
    </article>
  );
}
