import { useEffect, useState } from 'preact/hooks';
import { declaredKind, EXTENSIONS } from '../../readers/kinds.ts';
import { t } from '../i18n.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Icon } from '../ui/icon.tsx';

const isReadable = ({ name }: File) => declaredKind({ name }) !== undefined;

/** Takes files that are dropped anywhere on the page, or passed to `add`. The notice names those it cannot read. */
export function useFileDrop(onFiles: (files: File[]) => unknown) {
  const [refused, setRefused] = useState<string[]>([]);
  function add(added: File[]): void {
    setRefused(added.filter((file) => !isReadable(file)).map(({ name }) => name));
    if (added.some(isReadable)) onFiles(added.filter(isReadable));
  }
  useEffect(() => {
    const drop = ({ dataTransfer }: DragEvent) => add([...(dataTransfer?.files ?? [])]);
    addEventListener('drop', drop);
    return () => removeEventListener('drop', drop);
  });
  return { add, notice: refused.length > 0 && <Notice tone="bad">{t('notTextFiles', refused.join(', '))}</Notice> };
}

export function FileZone({ files, onChange }: { files: File[]; onChange(files: File[]): void }) {
  const { add, notice } = useFileDrop((added) => onChange([...files, ...added]));
  return (
    <>
      <ul class="files card list">
        {files.map((file, index) => (
          <li key={index} class="row">
            <Icon name="file" />
            <span class="grow clipped">{file.name}</span>
            <Button
              look="quiet"
              icon="close"
              title={t('removeFile', file.name)}
              onClick={() => onChange(files.toSpliced(index, 1))}
            />
          </li>
        ))}
        <li class="row">
          <span class="grow muted">{t('dropFiles')}</span>
          <FileButton label={t('chooseFiles')} accept={EXTENSIONS.join()} multiple onFiles={add} />
        </li>
      </ul>
      {notice}
    </>
  );
}
