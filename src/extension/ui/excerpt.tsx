import { useState } from 'preact/hooks';

/** More than fits on a line of any screen. */
const LINE_LENGTH = 200;

/** One line of a text, which opens to show all of it. */
export function Excerpt({ text }: { text: string }) {
  const [isOpen, setOpen] = useState(false);
  if (!text) return null;
  return (
    <details class="excerpt" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class={isOpen ? '' : 'clipped'}>{isOpen ? text : text.slice(0, LINE_LENGTH)}</summary>
    </details>
  );
}
