import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import type { ConsoleProps } from "../props";
import { fromLocalInput, toLocalInput } from "./localInput";

/** Sets when people can join, and when the game starts by itself. */
export function SchedulePanel({ host }: ConsoleProps) {
  const schedule = host.group.value?.schedule;
  const saved = {
    opens: toLocalInput(schedule?.opensAt),
    starts: toLocalInput(schedule?.failure ? null : schedule?.startsAt),
  };
  const [opens, setOpens] = host.drafts.field("opens at", saved.opens);
  const [starts, setStarts] = host.drafts.field("starts at", saved.starts);
  const send = async (times: { opensAt?: string | null; startsAt?: string | null }) => {
    if (!(await host.command({ type: "schedule", ...times }))) return;
    setOpens(null);
    setStarts(null);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    send({
      opensAt: opens === saved.opens ? undefined : fromLocalInput(opens),
      startsAt: starts === saved.starts ? undefined : fromLocalInput(starts),
    });
  };
  const input = (value: string, set: (text: string) => void) => (
    <input
      type="datetime-local"
      max="9999-12-31T23:59"
      value={value}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
  return (
    <form class="stack" onSubmit={submit}>
      <Field label={tr("People can join from")} note={tr("optional")}>
        {input(opens, setOpens)}
      </Field>
      <Field label={tr("The game starts")} note={tr("optional")}>
        {input(starts, setStarts)}
      </Field>
      <div class="row">
        <Button look="primary" submit disabled={opens === saved.opens && starts === saved.starts}>
          {tr("Set the times")}
        </Button>
        {schedule && (
          <Button onClick={() => send({ opensAt: null, startsAt: null })}>
            {trc("button: empty the fields", "Clear")}
          </Button>
        )}
      </div>
      <p class="hint">
        {tr("Times are in this device's time zone. You can close the console meanwhile, but the server must be on.")}
      </p>
    </form>
  );
}
