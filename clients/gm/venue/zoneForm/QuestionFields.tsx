import { tr, trc } from "../../../common/i18n/translate";
import { Field } from "../../../common/ui/Field";
import type { Choice, Task, ZoneForm } from "./zoneForm";

const MAX_CHOICES = 12;
export const MAX_TEXT_LENGTH = 500;

const taskLabels = (): Record<Task, string> => ({
  visit: tr("Just get there"),
  text: tr("Type an answer"),
  choices: tr("Pick from choices"),
  number: tr("Give a number"),
  photo: tr("Take a photo for you to judge"),
});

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
      <Field label={tr("Task")}>
        <select value={task} onChange={(event) => change({ task: event.currentTarget.value as Task })}>
          {Object.entries(taskLabels()).map(([value, label]) => (
            <option key={value} value={value}>
              {value === "visit" && qr ? tr("Scan the printed code") : label}
            </option>
          ))}
        </select>
      </Field>
      {(task !== "visit" || qr) && (
        <Field label={task === "visit" || task === "photo" ? tr("Instruction") : tr("Question")}>
          <textarea dir="auto" rows={2} maxLength={MAX_TEXT_LENGTH} {...bound(props, "prompt")} />
        </Field>
      )}
      {task === "text" && (
        <>
          <Field label={tr("Right answers")} note={tr("one on each line")}>
            <textarea dir="auto" rows={Math.min(6, lines.split("\n").length + 1)} {...bound(props, "lines")} />
          </Field>
          <p class="hint">{tr("Any one will do. Capitals, spaces and accents do not matter.")}</p>
        </>
      )}
      {task === "number" && (
        <div class="zone-form-columns">
          <Field label={tr("Right answer")}>
            <textarea rows={lines.split("\n").length} {...bound(props, "lines")} />
          </Field>
          <Field label={trc("tolerance", "Give or take")}>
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
        <span class="grow">{tr("Choices")}</span>
        <span class="hint">{tr("tick what is right")}</span>
      </legend>
      {rows.map(({ text, right }, index) => (
        <div key={index} class="row">
          <input
            dir="auto"
            aria-label={tr("Choice {number}", { number: index + 1 })}
            placeholder={index > 1 ? tr("Another choice") : undefined}
            maxLength={MAX_TEXT_LENGTH}
            value={text}
            onInput={(event) => set(index, { text: event.currentTarget.value })}
          />
          <label>
            <input
              type="checkbox"
              aria-label={tr("Number {number} is right", { number: index + 1 })}
              checked={right}
              onChange={(event) => set(index, { right: event.currentTarget.checked })}
            />
          </label>
        </div>
      ))}
    </fieldset>
  );
}
