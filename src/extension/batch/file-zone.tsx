import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Icon } from '../ui/icon.tsx';

const EXTENSIONS = ['.txt', '.text', '.md', '.markdown'];

const isText = ({ name }: File) => EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));

export function FileZone({ files, onChange }: { files: File[]; onChange(files: File[]): void }) {
  const [refused, setRefused] = useState<string[]>([]);
  function add(added: File[]): void {
    setRefused(added.filter((file) => !isText(file)).map(({ name }) => name));
    onChange([...files, ...added.filter(isText)]);
  }
  // A file may be dropped anywhere on the page.
  useEffect(() => {
    const drop = ({ dataTransfer }: DragEvent) => add([...(dataTransfer?.files ?? [])]);
    addEventListener('drop', drop);
    return () => removeEventListener('drop', drop);
  });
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
      {refused.length > 0 && <Notice tone="bad">{t('notTextFiles', refused.join(', '))}</Notice>}
    </>
  );
}
