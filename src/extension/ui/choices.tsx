import { useId } from 'preact/hooks';

interface CardsProps<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  wordsOf(choice: Choice): [name: string, hint: string];
  onChange: (choice: NoInfer<Choice>) => void;
}

/** Radio buttons, each on a card with its hint. */
export function Cards<Choice extends string>({ label, choices, chosen, wordsOf, onChange }: CardsProps<Choice>) {
  const group = useId();
  return (
    <fieldset class="formats" aria-label={label}>
      {choices.map((each) => {
        const [name, hint] = wordsOf(each);
        return (
          <label key={each} class="card">
            <span class="row">
              <input type="radio" name={group} checked={each === chosen} onChange={() => onChange(each)} />
              <strong>{name}</strong>
            </span>
            <span class="muted small">{hint}</span>
          </label>
        );
      })}
    </fieldset>
  );
}

interface OptionProps {
  name: string;
  hint: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Option({ name, hint, isOn, onChange }: OptionProps) {
  return (
    <label class="card padded row">
      <input type="checkbox" checked={isOn} onChange={() => onChange(!isOn)} />
      <div class="grow">
        <strong>{name}</strong>
        <p class="muted small">{hint}</p>
      </div>
    </label>
  );
}
