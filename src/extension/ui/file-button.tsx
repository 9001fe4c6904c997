import { useRef } from 'preact/hooks';
import { Button } from './controls.tsx';

interface Props {
  label: string;
  accept: string;
  multiple?: boolean;
  onFiles(files: File[]): unknown;
}

export function FileButton({ label, accept, multiple, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onFiles([...(currentTarget.files ?? [])]);
    // Otherwise choosing the same file again would not count as a change.
    currentTarget.value = '';
  }
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input ref={input} type="file" hidden accept={accept} multiple={multiple} onChange={take} />
    </>
  );
}
