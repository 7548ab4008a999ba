import { useId } from "preact/hooks";
import { Picture } from "../displays/Picture";
import { tr } from "../i18n/translate";
import { Field } from "../ui/Field";
import type { FieldProps } from "./ParamField";

/** With more choices than this, a native `<select>` is quicker than a list of radio buttons. */
const MAX_LISTED = 12;
/** Labels up to this long fit side by side. */
const MAX_SHORT_LABEL_LENGTH = 10;

export function ChoiceField({ param: { label, choices }, value, onChange }: FieldProps) {
  const name = useId();
  const pictured = choices.some(({ picture }) => picture?.length);
  const detailed = choices.some(({ detail }) => detail);
  if (!pictured && !detailed && choices.length > MAX_LISTED) {
    const chosen = choices.findIndex((choice) => choice.value === value);
    return (
      <Field label={label}>
        <select
          value={chosen}
          onChange={(event) => onChange(choices[Number(event.currentTarget.value)]?.value ?? null)}
        >
          <option value={-1} hidden>
            {tr("Choose…")}
          </option>
          {choices.map((choice, index) => (
            <option key={index} value={index}>
              {choice.label}
            </option>
          ))}
        </select>
      </Field>
    );
  }
  const short = !detailed && choices.every((choice) => choice.label.length <= MAX_SHORT_LABEL_LENGTH);
  const layout = choices.length === 1 ? "rows" : pictured ? "pictures" : short ? "words" : "rows";
  return (
    <div class="field">
      <span class="row">{label}</span>
      <div class="choice-options" role="radiogroup" aria-label={label} data-layout={layout}>
        {choices.map((choice) => (
          <label key={`${typeof choice.value} ${choice.value}`}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <span>
              {choice.picture && <Picture shapes={choice.picture} />}
              {choice.detail ? (
                <strong class="choice-text">
                  {choice.label} <small>{choice.detail}</small>
                </strong>
              ) : (
                choice.label
              )}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
