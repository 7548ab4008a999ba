import { useId } from "preact/hooks";
import "./controls.css";

interface Props<T> {
  label: string;
  choices: { value: T; label: string }[];
  value: T;
  onChange(value: T): void;
}

/** Radio buttons drawn as one row of segments. `label` names the group for screen readers. */
export function SegmentedControl<T>({ label, choices, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          <span>{choice.label}</span>
        </label>
      ))}
    </div>
  );
}
