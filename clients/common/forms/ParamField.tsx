import { mdiMinus, mdiPlus } from "@mdi/js";
import { useId, useState } from "preact/hooks";
import { trc } from "../i18n/translate";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import type { Param, Scalar } from "../wire";
import { stepped } from "./answers";
import { ChoiceField } from "./ChoiceField";
import "./forms.css";

const MAX_TEXT_LENGTH = 200;

export interface FieldProps {
  param: Param;
  /** Null while there is no answer. */
  value: Scalar;
  onChange(value: Scalar): void;
}

/** The input for one parameter of a ruleset's form. */
export function ParamField(props: FieldProps) {
  const { param, value, onChange } = props;
  if (param.type === "choice") return <ChoiceField {...props} />;
  if (param.type === "number") return <NumberField {...props} />;
  return (
    <Field label={param.label}>
      <input
        value={String(value ?? "")}
        onInput={(event) => onChange(event.currentTarget.value)}
        maxLength={MAX_TEXT_LENGTH}
        autocomplete="off"
      />
    </Field>
  );
}

/** A number input with − and + buttons, so that the on-screen keyboard is seldom needed. */
function NumberField({ param, value, onChange }: FieldProps) {
  const { label, min, max, step } = param;
  const id = useId();
  // The raw text is kept, so that a half-typed "1." is not normalised to "1".
  const [typed, setTyped] = useState(String(value ?? ""));
  const enter = (text: string) => {
    setTyped(text);
    onChange(text === "" ? null : Number(text));
  };
  const press = (by: number) => () => enter(String(stepped(param, value, by)));
  return (
    <div class="field">
      <span class="row">
        <label class="grow" for={id}>
          {label}
        </label>
        {min !== null && max !== null && (
          <span class="hint">{trc("a range of numbers", "{min} to {max}", { min, max })}</span>
        )}
      </span>
      <div class="stepper">
        <Button
          icon={mdiMinus}
          label={trc("lowers a number", "Less")}
          disabled={value !== null && value === min}
          onClick={press(-1)}
        />
        <input
          id={id}
          type="number"
          value={typed}
          onInput={(event) => enter(event.currentTarget.value)}
          required
          min={min ?? undefined}
          max={max ?? undefined}
          step={step ?? "any"}
        />
        <Button
          icon={mdiPlus}
          label={trc("raises a number", "More")}
          disabled={value !== null && value === max}
          onClick={press(1)}
        />
      </div>
    </div>
  );
}
