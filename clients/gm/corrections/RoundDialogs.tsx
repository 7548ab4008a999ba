import { useState } from "preact/hooks";
import { firstAnswers, standingAnswers, unanswered } from "../../common/forms/answers";
import { ParamField } from "../../common/forms/ParamField";
import { Ruling } from "./CorrectionDialog";
import type { MatterProps } from "./props";

/** The step may end by itself while the GM is deciding, and the next must not be skipped in its place. */
export function StepRuling({ gm, view, matter: { round, turn } }: MatterProps<"step">) {
  const now = view.world.round;
  const stands =
    now?.number === round && (!turn || now.turns.some(({ id, step }) => id === turn.id && step === turn.step));
  const playerId = turn?.playerIds[0];
  return (
    <Ruling
      gm={gm}
      title={turn ? `${turn.name}: ${turn.stepLabel}` : "Everyone's step"}
      correction={stands ? { kind: "skip_step", target: playerId ? { byId: playerId } : undefined } : undefined}
      answer={stands ? "Skip it" : "That step is over"}
    >
      <p>The game goes on as if time had run out.</p>
    </Ruling>
  );
}

/** A correction that the game's extension adds, with the form that it asks for. */
export function AddedRuling({ gm, view, matter: { ruling } }: MatterProps<"added">) {
  const { kind, label, params } = view.world.rulings?.find(({ kind }) => kind === ruling.kind) ?? ruling;
  const [given, setGiven] = useState(() => firstAnswers(params, false));
  const answers = standingAnswers(params, given);
  const missing = unanswered(params, answers);
  return (
    <Ruling
      gm={gm}
      title={label}
      correction={missing ? undefined : { ...answers, kind }}
      answer={missing ? `Choose: ${missing.label}` : label}
    >
      {params.map((param) => (
        <ParamField
          key={param.id}
          param={param}
          value={answers[param.id] ?? null}
          onChange={(value) => setGiven({ ...answers, [param.id]: value })}
        />
      ))}
    </Ruling>
  );
}
