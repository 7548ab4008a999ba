import { useState } from "preact/hooks";
import { formatDistance } from "../../common/format";
import { entryOf, playerName } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { Field } from "../../common/ui/Field";
import type { Param, Scalar } from "../../common/world";
import { playerOf } from "../people/players";
import { Choices, useChoices } from "./ChoiceList";
import { Ruling } from "./CorrectionDialog";
import { targetsOf } from "./candidates";
import type { MatterProps } from "./props";

export function TeamRuling({ gm, view, matter: { playerId } }: MatterProps<"team">) {
  const others = view.setup.teams.filter(({ id }) => id !== entryOf(view, playerId)?.teamId);
  const choice = useChoices(() => others.map(({ id, name }) => ({ value: id, label: name })));
  const { chosen } = choice;
  return (
    <Ruling
      gm={gm}
      title={`${playerName(view, playerId)}: team`}
      correction={chosen && { kind: "set_team", target: { byId: playerId }, teamId: chosen.value }}
      answer={chosen ? `Move to ${chosen.label}` : "Choose a team"}
    >
      <Choices label="New team" {...choice} />
    </Ruling>
  );
}

export function PositionRuling({ gm, view, matter: { playerId, position } }: MatterProps<"position">) {
  const { name, isBot } = entryOf(view, playerId) ?? { name: playerName(view, playerId) };
  const from = playerOf(view, playerId)?.position;
  return (
    <Ruling
      gm={gm}
      title={`${name}: position`}
      correction={{ kind: "put", target: { byId: playerId }, position }}
      answer="Put them there"
    >
      <p>
        {from && `That spot is ${formatDistance(distanceMeters(from, position))} from where the game has them. `}
        {!isBot && "Their phone's next good position moves them again."}
      </p>
    </Ruling>
  );
}

export function ActionRuling({ gm, view, matter: { playerId, verb } }: MatterProps<"action">) {
  const choice = useChoices(() => targetsOf(view, playerId, verb.target));
  const [params, setParams] = useState<Record<string, Scalar>>({});
  const { chosen, choices } = choice;
  const aimed = verb.target !== "self";
  const given = Object.fromEntries(Object.entries(params).filter(([, value]) => value !== null));
  return (
    <Ruling
      gm={gm}
      title={`${playerName(view, playerId)}: ${verb.label}`}
      correction={
        chosen || !aimed
          ? { kind: "interact", target: { byId: playerId }, verb: verb.verb, other: chosen?.value, params: given }
          : undefined
      }
      answer={chosen ? `Count it on ${chosen.label}` : aimed ? "Choose a target" : "Count it"}
    >
      {aimed && choices.length === 0 && <p>There is nothing to do it to.</p>}
      {choices.length > 0 && <Choices label="Target" {...choice} />}
      {verb.params.map((param) => (
        <ParamField key={param.id} param={param} onSet={(value) => setParams({ ...params, [param.id]: value })} />
      ))}
    </Ruling>
  );
}

/** Left alone or emptied, it gives null, and the verb's own default holds. */
function ParamField({ param, onSet }: { param: Param; onSet(value: Scalar): void }) {
  const { label, type, choices, min, max, step } = param;
  const [text, setText] = useState(type === "choice" ? "" : String(param.default ?? ""));
  const enter = ({ currentTarget: { value } }: { currentTarget: { value: string } }) => {
    setText(value);
    if (value === "") onSet(null);
    else if (type === "choice") onSet(choices[Number(value)]?.value ?? null);
    else onSet(type === "number" ? Number(value) : value);
  };
  const usual = choices.findIndex(({ value }) => value === param.default);
  return (
    <Field label={label}>
      {type === "choice" ? (
        <select value={text || usual} onChange={enter}>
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
