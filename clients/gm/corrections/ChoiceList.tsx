import { useId, useState } from "preact/hooks";

export interface Choice<T> {
  value: T;
  label: string;
  note?: string;
}

interface Props<T> {
  label: string;
  choices: Choice<T>[];
  chosen: Choice<T> | undefined;
  onChoose(choice: Choice<T>): void;
}

export function ChoiceList<T>({ label, choices, chosen, onChoose }: Props<T>) {
  const name = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {choices.map((choice, index) => (
        <label key={index}>
          <input type="radio" name={name} checked={choice === chosen} onChange={() => onChoose(choice)} />
          <span>
            <strong>{choice.label}</strong> {choice.note && <small>{choice.note}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}

/**
 * Freezes the choices when the dialog opens, so that they do not reorder as players move. A sole choice is preselected,
 * and with `first` so is the first of many.
 */
export function useChoices<T>(list: () => Choice<T>[], first = false): Omit<Props<T>, "label"> {
  const [choices] = useState(list);
  const [chosen, onChoose] = useState(first || choices.length === 1 ? choices[0] : undefined);
  return { choices, chosen, onChoose };
}
