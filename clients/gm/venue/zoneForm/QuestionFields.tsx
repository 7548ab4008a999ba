import { Field } from "../../../common/ui/Field";
import type { Choice, Task, ZoneForm } from "./zoneForm";

const MAX_CHOICES = 12;
export const MAX_TEXT_LENGTH = 500;

const TASKS: Record<Task, string> = {
  visit: "Just get there",
  text: "Type an answer",
  choices: "Pick from choices",
  number: "Give a number",
  photo: "Take a photo for you to judge",
};

export interface FormProps {
  form: ZoneForm;
  change(fields: Partial<ZoneForm>): void;
}

type TextKey = { [Key in keyof ZoneForm]: string extends ZoneForm[Key] ? Key : never }[keyof ZoneForm];

/** The props that tie an input to one of the form's texts. */
export const bound = ({ form, change }: FormProps, key: Exclude<TextKey, "picture">) => ({
  value: form[key],
  onInput: (event: Event) => change({ [key]: (event.currentTarget as HTMLInputElement).value }),
});

/** What players must do at a zone, and the fields that this task needs. */
export function QuestionFields(props: FormProps) {
  const { form, change } = props;
  const { task, qr, lines } = form;
  return (
    <>
      <Field label="Task">
        <select value={task} onChange={(event) => change({ task: event.currentTarget.value as Task })}>
          {Object.entries(TASKS).map(([value, label]) => (
            <option key={value} value={value}>
              {value === "visit" && qr ? "Scan the printed code" : label}
            </option>
          ))}
        </select>
      </Field>
      {(task !== "visit" || qr) && (
        <Field label={task === "visit" || task === "photo" ? "Instruction" : "Question"}>
          <textarea dir="auto" rows={2} maxLength={MAX_TEXT_LENGTH} {...bound(props, "prompt")} />
        </Field>
      )}
      {task === "text" && (
        <>
          <Field label="Right answers" note="one on each line">
            <textarea dir="auto" rows={Math.min(6, lines.split("\n").length + 1)} {...bound(props, "lines")} />
          </Field>
          <p class="hint">Any one will do. Capitals, spaces and accents do not matter.</p>
        </>
      )}
      {task === "number" && (
        <div class="zone-form-columns">
          <Field label="Right answer">
            <textarea rows={lines.split("\n").length} {...bound(props, "lines")} />
          </Field>
          <Field label="Give or take">
            <input inputMode="decimal" placeholder="0" {...bound(props, "tolerance")} />
          </Field>
        </div>
      )}
      {task === "choices" && <Choices {...props} />}
    </>
  );
}

/** There is always one empty row more, until the limit. */
function Choices({ form: { choices }, change }: FormProps) {
  const count = Math.min(MAX_CHOICES, Math.max(2, choices.length + 1));
  const rows = Array.from({ length: count }, (_, index) => choices[index] ?? { text: "", right: false });
  const set = (at: number, fields: Partial<Choice>) => {
    const next = rows.map((row, index) => (index === at ? { ...row, ...fields } : row));
    while (next.length > 0 && !(next.at(-1)?.text || next.at(-1)?.right)) next.pop();
    change({ choices: next });
  };
  return (
    <fieldset class="field zone-form-choices">
      <legend class="row">
        <span class="grow">Choices</span>
        <span class="hint">tick what is right</span>
      </legend>
      {rows.map(({ text, right }, index) => (
        <div key={index} class="row">
          <input
            dir="auto"
            aria-label={`Choice ${index + 1}`}
            placeholder={index > 1 ? "Another choice" : undefined}
            maxLength={MAX_TEXT_LENGTH}
            value={text}
            onInput={(event) => set(index, { text: event.currentTarget.value })}
          />
          <label>
            <input
              type="checkbox"
              aria-label={`Number ${index + 1} is right`}
              checked={right}
              onChange={(event) => set(index, { right: event.currentTarget.checked })}
            />
          </label>
        </div>
      ))}
    </fieldset>
  );
}
