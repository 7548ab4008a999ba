import { useState } from "preact/hooks";
import { formatDistance } from "../../common/format";
import { type Answers, scalarOf } from "../../common/forms/answers";
import { SpotField } from "../../common/forms/SpotField";
import { playerName, rosterEntryOf } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { tr, trc } from "../../common/i18n/translate";
import { Field } from "../../common/ui/Field";
import type { Param, Scalar } from "../../common/wire";
import { playerOf } from "../people/players";
import { ChoiceList, useChoices } from "./ChoiceList";
import { CorrectionDialog } from "./CorrectionDialog";
import { targetsOf, withChoices } from "./candidates";
import { correctionDraft } from "./correctionDrafts";
import type { CorrectionProps } from "./props";

export function TeamDialog({ host, view, request: { playerId } }: CorrectionProps<"team">) {
  const others = view.setup.teams.filter(({ id }) => id !== rosterEntryOf(view, playerId)?.teamId);
  const choice = useChoices(() => others.map(({ id, name }) => ({ value: id, label: name })));
  const { chosen } = choice;
  return (
    <CorrectionDialog
      host={host}
      title={tr("{player}: team", { player: playerName(view, playerId) })}
      correction={chosen && { kind: "set_team", target: { byId: playerId }, teamId: chosen.value }}
      submitLabel={chosen ? tr("Move to {team}", { team: chosen.label }) : tr("Choose a team")}
    >
      <ChoiceList label={tr("New team")} {...choice} />
    </CorrectionDialog>
  );
}

export function PositionDialog({ host, view, request: { playerId, position } }: CorrectionProps<"position">) {
  const { name, isBot } = rosterEntryOf(view, playerId) ?? { name: playerName(view, playerId) };
  const from = playerOf(view, playerId)?.position;
  return (
    <CorrectionDialog
      host={host}
      title={tr("{player}: position", { player: name })}
      correction={{ kind: "put", target: { byId: playerId }, position }}
      submitLabel={tr("Put them there")}
    >
      <p>
        {from &&
          tr("That spot is {distance} from where the game has them.", {
            distance: formatDistance(distanceMeters(from, position)),
          })}{" "}
        {!isBot && tr("Their phone's next good position moves them again.")}
      </p>
    </CorrectionDialog>
  );
}

export function ActionDialog({ host, view, request: { playerId, verb } }: CorrectionProps<"action">) {
  const choice = useChoices(() => targetsOf(view, playerId, verb.target));
  const [params, setParams] = correctionDraft<Answers>(host, "params", {});
  const { chosen, choices } = choice;
  const needsTarget = verb.target !== "self";
  const given = Object.fromEntries(Object.entries(params).filter(([, value]) => value !== null));
  const unpicked = verb.params.find(
    ({ id, type, default: preset }) => (type === "spot" || type === "choice") && (given[id] ?? preset ?? null) === null,
  );
  const readyLabel = chosen
    ? trc("accept a player's action as done", "Count it on {target}", { target: chosen.label })
    : needsTarget
      ? tr("Choose a target")
      : trc("accept a player's action as done", "Count it");
  return (
    <CorrectionDialog
      host={host}
      title={`${playerName(view, playerId)}: ${verb.label}`}
      correction={
        (chosen || !needsTarget) && !unpicked
          ? { kind: "interact", target: { byId: playerId }, verb: verb.verb, other: chosen?.value, params: given }
          : undefined
      }
      submitLabel={unpicked ? tr("Choose: {field}", { field: unpicked.label }) : readyLabel}
    >
      {needsTarget && choices.length === 0 && <p>{tr("There is nothing to do it to.")}</p>}
      {choices.length > 0 && <ChoiceList label={tr("Target")} {...choice} />}
      {verb.params.map((param) =>
        param.type === "spot" ? (
          <SpotField
            key={param.id}
            param={param}
            view={view}
            here={playerOf(view, playerId)?.position ?? null}
            value={params[param.id] ?? null}
            onChange={(spot) => setParams({ ...params, [param.id]: spot })}
          />
        ) : (
          <ParamField
            key={param.id}
            param={withChoices(view, playerId, param)}
            initial={scalarOf(params[param.id]) ?? param.default}
            onSet={(value) => setParams({ ...params, [param.id]: value })}
          />
        ),
      )}
    </CorrectionDialog>
  );
}

/** An untouched or empty field gives no value, so the verb's own default applies. */
function ParamField({ param, initial, onSet }: { param: Param; initial: Scalar; onSet(value: Scalar): void }) {
  const { label, type, choices, min, max, step } = param;
  const [text, setText] = useState(type === "choice" ? "" : String(initial ?? ""));
  const enter = ({ currentTarget: { value } }: { currentTarget: { value: string } }) => {
    setText(value);
    if (value === "") onSet(null);
    else if (type === "choice") onSet(choices[Number(value)]?.value ?? null);
    else onSet(type === "number" ? Number(value) : value);
  };
  const defaultIndex = choices.findIndex(({ value }) => value === initial);
  return (
    <Field label={label}>
      {type === "choice" ? (
        <select value={text || defaultIndex} onChange={enter}>
          {choices.map((choice, index) => (
            <option key={choice.label} value={index}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : type === "number" ? (
        <input type="number" min={min ?? ""} max={max ?? ""} step={step ?? "any"} value={text} onInput={enter} />
      ) : (
        <input value={text} onInput={enter} />
      )}
    </Field>
  );
}
