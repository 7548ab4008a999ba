import { mdiMinus, mdiPlus, mdiRestore } from "@mdi/js";
import { useId, useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Field, useDraft } from "../../common/ui/Field";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { Option, Scalar } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { yesOrNo } from "../ui/yesOrNo";
import { roundOff, stepped } from "./optionSteps";
import { allowedValuesText, inUnit, unitText } from "./optionText";
import "./options.css";
import { tr } from "../../common/i18n/translate";

interface InputProps {
  option: Option;
  onSet(value: Scalar): Promise<boolean>;
}

const INPUTS = { number: NumberInput, boolean: BooleanInput, choice: ChoiceInput };

export function OptionsPanel({ host, view }: ConsoleProps) {
  const { options } = view.setup;
  if (options.length === 0) return <p class="hint">{tr("This game has no options.")}</p>;
  const set = (values: Record<string, Scalar>) => host.command({ type: "set_options", options: values });
  const defaults = Object.fromEntries(options.map((option) => [option.id, option.default]));
  return (
    <>
      {options.map((option) => {
        const Input = INPUTS[option.type];
        return <Input key={option.id} option={option} onSet={(value) => set({ [option.id]: value })} />;
      })}
      {options.some((option) => option.value !== option.default) && (
        <ConfirmButton
          look="plain"
          icon={mdiRestore}
          question={tr("Reset every option?")}
          consequence={tr("The values that you chose are not kept.")}
          answer={tr("Reset")}
          onConfirm={() => set(defaults)}
        >
          {tr("Back to the defaults")}
        </ConfirmButton>
      )}
    </>
  );
}

function NumberInput({ option, onSet }: InputProps) {
  const { label, min, max, whole, perUnit } = option;
  const unit = unitText(option);
  const id = useId();
  const [value, setValue] = useDraft(Number(option.value));
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);

  const commit = async (amount: number) => {
    const isNumber = whole ? Number.isInteger(amount) : Number.isFinite(amount);
    const fits = isNumber && amount >= (min ?? amount) && amount <= (max ?? amount);
    setRefused(!fits);
    setTyped(null);
    if (!fits) return;
    setValue(amount);
    if (!(await onSet(amount))) setValue(null);
  };
  const step = (direction: 1 | -1) => commit(stepped(value, direction, option));
  const arrows = (event: KeyboardEvent) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  return (
    <div class="option">
      <label for={id}>
        {label} {unit && <span class="hint">{unit}</span>}
      </label>
      <div class="option-stepper">
        <Button
          icon={mdiMinus}
          label={tr("{option}: less", { option: label })}
          disabled={value === min}
          onClick={() => step(-1)}
        />
        <input
          id={id}
          type="number"
          step="any"
          value={typed ?? String(inUnit(value, option))}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(roundOff(event.currentTarget.valueAsNumber * perUnit))}
          onKeyDown={arrows}
        />
        <Button
          icon={mdiPlus}
          label={tr("{option}: more", { option: label })}
          disabled={value === max}
          onClick={() => step(1)}
        />
      </div>
      {refused && (
        <p class="option-problem" role="alert">
          {allowedValuesText(option)}
        </p>
      )}
    </div>
  );
}

function BooleanInput({ option, onSet }: InputProps) {
  const [chosen, setDraft] = useDraft(option.value === true);
  const commit = async (value: boolean) => {
    setDraft(value);
    if (!(await onSet(value))) setDraft(null);
  };
  return (
    <div class="option">
      <span aria-hidden="true">{option.label}</span>
      <SegmentedControl label={option.label} choices={yesOrNo()} value={chosen} onChange={commit} />
    </div>
  );
}

function ChoiceInput({ option: { label, value, choices }, onSet }: InputProps) {
  const [chosen, setDraft] = useDraft(choices.findIndex((choice) => choice.value === value));
  const commit = async (index: number) => {
    setDraft(index);
    if (!(await onSet(choices[index]?.value ?? null))) setDraft(null);
  };
  return (
    <Field label={label}>
      <select value={chosen} onChange={(event) => commit(event.currentTarget.selectedIndex)}>
        {choices.map((choice, index) => (
          <option key={choice.label} value={index}>
            {choice.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
