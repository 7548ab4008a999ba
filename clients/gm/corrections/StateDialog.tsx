import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, trc, trRich } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { Scalar } from "../../common/wire";
import { yesOrNo } from "../ui/yesOrNo";
import { ChoiceList, useChoices } from "./ChoiceList";
import { CorrectionDialog } from "./CorrectionDialog";
import { correctionDraft } from "./correctionDrafts";
import type { CorrectionProps } from "./props";
import { holderOf, ownerName, stateOf } from "./stateOwners";
import { clampAmount, editorOf, formatStateKey, formatStateValue, type NumberEditor, parseAmount } from "./stateValues";

type Props = CorrectionProps<"state"> & { now: Scalar };

const STEPS = [
  [-5, "−5"],
  [-1, "−1"],
  [1, "+1"],
  [5, "+5"],
] as const;
const timeSteps = () =>
  [
    [-60_000, `−${tr("{minutes} min", { minutes: 1 })}`],
    [-10_000, `−${tr("{seconds} s", { seconds: 10 })}`],
    [10_000, `+${tr("{seconds} s", { seconds: 10 })}`],
    [60_000, `+${tr("{minutes} min", { minutes: 1 })}`],
  ] as const;

export function StateDialog(props: CorrectionProps<"state">) {
  const { owner, key } = props.request;
  const [editor] = useState(() => editorOf(props.view, owner, key));
  const now = stateOf(props.view, owner)[key] ?? null;
  switch (editor.type) {
    case "boolean":
      return <BooleanForm {...props} now={now} />;
    case "number":
      return <NumberForm {...props} now={now} scale={editor} />;
    case "choice":
      return <ChoiceForm {...props} now={now} values={editor.choices} />;
    case "text":
      return <TextForm {...props} now={now} />;
  }
}

function SetStateDialog({
  host,
  view,
  request,
  now,
  value,
  children,
}: Props & { value?: Scalar; children: ComponentChildren }) {
  const { owner, key } = request;
  const changed = value !== undefined && value !== now;
  return (
    <CorrectionDialog
      host={host}
      title={`${ownerName(view, owner)}: ${formatStateKey(view, key)}`}
      correction={changed ? { kind: "set_state", target: holderOf(owner), key, value } : undefined}
      submitLabel={
        changed
          ? tr("Set to {value}", { value: formatStateValue(view, key, value) })
          : tr("It is {value} now", { value: formatStateValue(view, key, now) })
      }
    >
      {children}
    </CorrectionDialog>
  );
}

function BooleanForm(props: Props) {
  const [value, setValue] = useState(props.now !== true);
  return (
    <SetStateDialog {...props} value={value}>
      <SegmentedControl label={tr("New value")} choices={yesOrNo()} value={value} onChange={setValue} />
    </SetStateDialog>
  );
}

function NumberForm({ scale, ...props }: Props & { scale: NumberEditor }) {
  const now = typeof props.now === "number" ? props.now : 0;
  // The buttons' steps are kept as a delta, so that points scored while the dialog is open are not lost.
  const [added, setAdded] = useState(0);
  const [entered, setEntered] = correctionDraft<string | null>(props.host, "amount", null);
  // Focus holds the text still, so that a snapshot does not change it under the cursor.
  const [held, setHeld] = useState<string | null>(null);
  const typed = entered ?? held;
  const value = typed === null ? (added ? clampAmount(scale, now + added) : now) : parseAmount(scale, typed);
  const toText = (amount: number) => formatStateValue(props.view, props.request.key, amount);
  const step = (by: number) => {
    setAdded(clampAmount(scale, (value ?? now) + by) - now);
    setEntered(null);
    setHeld(null);
  };
  return (
    <SetStateDialog {...props} value={value ?? undefined}>
      <div class="amount">
        <p class="hint">{trRich("Now {value}", { value: <strong>{toText(now)}</strong> })}</p>
        <input
          aria-label={tr("New value")}
          inputMode={scale.time || scale.min < 0 ? "text" : "decimal"}
          aria-invalid={value === null}
          value={typed ?? toText(value ?? now)}
          onFocus={({ currentTarget: input }) => {
            setHeld(input.value);
            input.select();
          }}
          onInput={(event) => setEntered(event.currentTarget.value)}
        />
        {(scale.time ? timeSteps() : STEPS).map(([by, label]) => (
          <Button key={by} disabled={value === (by < 0 ? scale.min : scale.max)} onClick={() => step(by)}>
            {label}
          </Button>
        ))}
      </div>
    </SetStateDialog>
  );
}

function ChoiceForm({ values, ...props }: Props & { values: Scalar[] }) {
  const choice = useChoices(() =>
    values.map((value) => ({
      value,
      label: value === null ? tr("None") : formatStateValue(props.view, props.request.key, value),
      note: value === props.now ? trc("the present value", "now") : undefined,
    })),
  );
  return (
    <SetStateDialog {...props} value={choice.chosen?.value}>
      <ChoiceList label={tr("New value")} {...choice} />
    </SetStateDialog>
  );
}

function TextForm(props: Props) {
  const [text, setText] = correctionDraft(props.host, "text", String(props.now ?? ""));
  return (
    <SetStateDialog {...props} value={text || null}>
      <Field label={tr("New value")}>
        <input value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </Field>
    </SetStateDialog>
  );
}
