import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import { Segments } from "../../common/ui/SegmentedControl";
import type { Scalar } from "../../common/world";
import { Choices, useChoices } from "./ChoiceList";
import { Ruling } from "./CorrectionDialog";
import type { MatterProps } from "./props";
import { holderOf, keeperName, stateOf } from "./stateOwners";
import { editorOf, keyInWords, parseAmount, type Scale, valueInWords, within } from "./stateValues";

type Props = MatterProps<"state"> & { now: Scalar };

const YES_OR_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];
const STEPS = [
  [-5, "−5"],
  [-1, "−1"],
  [1, "+1"],
  [5, "+5"],
] as const;
const TIME_STEPS = [
  [-60_000, "−1 min"],
  [-10_000, "−10 s"],
  [10_000, "+10 s"],
  [60_000, "+1 min"],
] as const;

export function StateRuling(props: MatterProps<"state">) {
  const { keeper, key } = props.matter;
  const [editor] = useState(() => editorOf(props.view, keeper, key));
  const now = stateOf(props.view, keeper)[key] ?? null;
  switch (editor.type) {
    case "boolean":
      return <YesOrNo {...props} now={now} />;
    case "number":
      return <Amount {...props} now={now} scale={editor} />;
    case "choice":
      return <OneOf {...props} now={now} values={editor.choices} />;
    case "text":
      return <Words {...props} now={now} />;
  }
}

function Setting({ gm, view, matter, now, value, children }: Props & { value?: Scalar; children: ComponentChildren }) {
  const { keeper, key } = matter;
  const changed = value !== undefined && value !== now;
  return (
    <Ruling
      gm={gm}
      title={`${keeperName(view, keeper)}: ${keyInWords(key)}`}
      correction={changed ? { kind: "set_state", target: holderOf(keeper), key, value } : undefined}
      answer={changed ? `Set to ${valueInWords(view, key, value)}` : `It is ${valueInWords(view, key, now)} now`}
    >
      {children}
    </Ruling>
  );
}

function YesOrNo(props: Props) {
  const [value, setValue] = useState(props.now !== true);
  return (
    <Setting {...props} value={value}>
      <Segments label="New value" choices={YES_OR_NO} value={value} onChange={setValue} />
    </Setting>
  );
}

function Amount({ scale, ...props }: Props & { scale: Scale }) {
  const now = typeof props.now === "number" ? props.now : 0;
  // Steps are kept as a difference, so that a score which is still rising loses nothing while the GM decides.
  const [added, setAdded] = useState(0);
  const [typed, setTyped] = useState<string | null>(null);
  const value = typed === null ? (added ? within(scale, now + added) : now) : parseAmount(scale, typed);
  const inWords = (amount: number) => valueInWords(props.view, props.matter.key, amount);
  const step = (by: number) => {
    setAdded(within(scale, (value ?? now) + by) - now);
    setTyped(null);
  };
  return (
    <Setting {...props} value={value ?? undefined}>
      <div class="amount">
        <p class="hint">
          Now <strong>{inWords(now)}</strong>
        </p>
        <input
          aria-label="New value"
          inputMode={scale.time || scale.min < 0 ? "text" : "decimal"}
          aria-invalid={value === null}
          value={typed ?? inWords(value ?? now)}
          onFocus={({ currentTarget: input }) => {
            setTyped(input.value);
            input.select();
          }}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {(scale.time ? TIME_STEPS : STEPS).map(([by, label]) => (
          <Button key={by} disabled={value === (by < 0 ? scale.min : scale.max)} onClick={() => step(by)}>
            {label}
          </Button>
        ))}
      </div>
    </Setting>
  );
}

function OneOf({ values, ...props }: Props & { values: Scalar[] }) {
  const choice = useChoices(() =>
    values.map((value) => ({
      value,
      label: value === null ? "None" : valueInWords(props.view, props.matter.key, value),
      note: value === props.now ? "now" : undefined,
    })),
  );
  return (
    <Setting {...props} value={choice.chosen?.value}>
      <Choices label="New value" {...choice} />
    </Setting>
  );
}

function Words(props: Props) {
  const [text, setText] = useState(String(props.now ?? ""));
  return (
    <Setting {...props} value={text || null}>
      <Field label="New value">
        <input value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </Field>
    </Setting>
  );
}
