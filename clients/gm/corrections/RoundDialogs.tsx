import { firstUnanswered, initialAnswers, scalarOf, validAnswers } from "../../common/forms/answers";
import { ParamField } from "../../common/forms/ParamField";
import { tr } from "../../common/i18n/translate";
import { CorrectionDialog } from "./CorrectionDialog";
import { correctionDraft } from "./correctionDrafts";
import type { CorrectionProps } from "./props";

/**
 * Skips a step. If the step ends while the dialog is open, the button is disabled so that the next step is not skipped
 * instead.
 */
export function SkipStepDialog({ host, view, request: { round, turn } }: CorrectionProps<"step">) {
  const now = view.world.round;
  const isCurrent =
    now?.number === round && (!turn || now.turns.some(({ id, step }) => id === turn.id && step === turn.step));
  const playerId = turn?.playerIds[0];
  return (
    <CorrectionDialog
      host={host}
      title={turn ? `${turn.name}: ${turn.stepLabel}` : tr("Everyone's step")}
      correction={isCurrent ? { kind: "skip_step", target: playerId ? { byId: playerId } : undefined } : undefined}
      submitLabel={isCurrent ? tr("Skip it") : tr("That step is over")}
    >
      <p>{tr("The game goes on as if time had run out.")}</p>
    </CorrectionDialog>
  );
}

/** A correction that the game's extension adds, with the form that it asks for. */
export function ExtensionCorrectionDialog({ host, view, request: { ruling } }: CorrectionProps<"added">) {
  const { kind, label, params } = view.world.rulings?.find(({ kind }) => kind === ruling.kind) ?? ruling;
  const [given, setGiven] = correctionDraft(host, "answers", initialAnswers(params, false));
  const answers = validAnswers(params, given);
  const missing = firstUnanswered(params, answers);
  return (
    <CorrectionDialog
      host={host}
      title={label}
      correction={missing ? undefined : { ...answers, kind }}
      submitLabel={missing ? tr("Choose: {field}", { field: missing.label }) : label}
    >
      {params.map((param) => (
        <ParamField
          key={param.id}
          param={param}
          value={scalarOf(answers[param.id])}
          onChange={(value) => setGiven({ ...answers, [param.id]: value })}
        />
      ))}
    </CorrectionDialog>
  );
}
