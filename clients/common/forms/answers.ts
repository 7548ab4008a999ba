/** A form's answers. The server may change the form's parameters while it is open. */

import type { LatLng, Param, Scalar } from "../wire";

export type Answer = Scalar | LatLng;
export type Answers = Record<string, Answer>;

/**
 * The default answers. With `preselect`, a choice that has no default starts on its first option, as a sole option
 * always does.
 */
export function initialAnswers(params: Param[], preselect = true): Answers {
  const first = ({ type, choices, min, default: preset }: Param): Scalar => {
    if (type === "spot") return null;
    if (type !== "choice") return preset ?? (type === "number" ? min : "");
    const offered =
      choices.find(({ value }) => value === preset) ?? (preselect || choices.length === 1 ? choices[0] : null);
    return offered?.value ?? null;
  };
  return Object.fromEntries(params.map((param) => [param.id, first(param)]));
}

/**
 * The answers in `given` that are still valid for `params`. A choice that is no longer offered becomes null and is
 * never swapped for another, since the player may be about to submit. With `resetChoices`, every choice becomes null.
 */
export function validAnswers(params: Param[], given: Answers, resetChoices = false): Answers {
  const defaults = initialAnswers(params);
  const validAnswer = ({ id, type, choices }: Param): Answer => {
    if (type !== "choice") return (id in given ? given[id] : defaults[id]) ?? null;
    return resetChoices ? null : (choices.find(({ value }) => value === given[id])?.value ?? null);
  };
  return Object.fromEntries(params.map((param) => [param.id, validAnswer(param)]));
}

/** The answer to a question that is not a spot. */
export function scalarOf(answer: Answer | undefined): Scalar {
  return typeof answer === "object" ? null : (answer ?? null);
}

/** The first question that has no answer yet. */
export function firstUnanswered(params: Param[], answers: Answers): Param | undefined {
  return params.find(({ id }) => answers[id] === null);
}

/** The value after one press of − or +, clamped to the parameter's limits. */
export function stepped({ min, max, step }: Param, value: Scalar, presses: number): number {
  const next = typeof value === "number" ? value + presses * (step ?? 1) : (min ?? 0);
  return Math.min(max ?? Infinity, Math.max(min ?? -Infinity, Number(next.toPrecision(12))));
}
