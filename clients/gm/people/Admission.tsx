import { mdiClose } from "@mdi/js";
import { formatNames } from "../../common/format";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Field, useDraft } from "../../common/ui/Field";
import type { Admission as Mode } from "../../common/wire";
import type { ConsoleProps } from "../props";

const modes = (): [Mode | "auto", string][] => [
  ["auto", tr("Anyone, but ask me during a game")],
  ["open", tr("Anyone with the code")],
  ["approve", tr("Only those I let in")],
  ["locked", tr("Nobody new")],
];

export function Admission({ host }: ConsoleProps) {
  const group = host.group.value;
  const [mode, setDraft] = useDraft<Mode | "auto">(group?.admissionIsSet ? group.admission : "auto");
  const set = async (wanted: Mode | "auto") => {
    setDraft(wanted);
    if (!(await host.command({ type: "admission", mode: wanted }))) setDraft(null);
  };
  return (
    <Field label={tr("Who may join")}>
      <select value={mode} onChange={(event) => set(event.currentTarget.value as Mode)}>
        {modes().map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function WaitingList({ host }: ConsoleProps) {
  const waiting = host.group.value?.waiting ?? [];
  if (waiting.length === 0) return null;
  return (
    <section class="panel waiting">
      <div class="row">
        <h2 class="grow">{tr("Waiting to join")}</h2>
        {waiting.length > 1 && <Button onClick={() => host.command({ type: "admit" })}>{tr("Let all in")}</Button>}
      </div>
      <ul aria-label={tr("Waiting to join")}>
        {waiting.map(({ id: playerId, name, companions }) => (
          <li key={playerId} class="row">
            <span class="grow">
              <strong>{name}</strong>{" "}
              {companions.length > 0 && (
                <span class="hint">{tr("with {names}", { names: formatNames(companions) })}</span>
              )}
            </span>
            <Button look="primary" onClick={() => host.command({ type: "admit", playerId })}>
              {tr("Let in")}
            </Button>
            <Button
              icon={mdiClose}
              label={tr("Turn {player} away", { player: name })}
              onClick={() => host.command({ type: "kick", playerId })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
