import { formatValue } from "../../common/format";
import { Field, useDraft } from "../../common/ui/Field";
import type { BotClass, GmPlayer } from "../../common/wire";
import type { HostSession } from "../session/hostSession";

interface Props {
  host: HostSession;
  botClass: BotClass;
  /** The one bot to tune. Without it, the sliders tune the whole class. */
  bot?: GmPlayer;
}

export function BotTuning({ host, botClass, bot }: Props) {
  const whom = bot ? { playerId: bot.id } : { classId: botClass.id };
  return (
    <>
      {botClass.tunable.map(({ key, value, ...range }) => (
        <Slider
          key={key}
          {...range}
          value={bot?.tuning?.[key] ?? value}
          onSet={(value) => host.command({ type: "tune", key, value, ...whom })}
        />
      ))}
    </>
  );
}

type SliderProps = Omit<BotClass["tunable"][number], "key"> & { onSet(value: number): Promise<boolean> };

function Slider({ label, min, max, step, value, onSet }: SliderProps) {
  const [shown, setDraft] = useDraft(value);
  return (
    <Field label={label} note={formatValue(shown)}>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={shown ?? min}
        onInput={(event) => setDraft(event.currentTarget.valueAsNumber)}
        onChange={async (event) => (await onSet(event.currentTarget.valueAsNumber)) || setDraft(null)}
      />
    </Field>
  );
}
