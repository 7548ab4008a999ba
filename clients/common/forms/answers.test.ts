import { expect, test } from "vitest";
import type { Param, Scalar } from "../wire";
import { firstUnanswered, initialAnswers, stepped, validAnswers } from "./answers";

const BARE = { label: "", min: null, max: null, step: null, choices: [], default: null };
const count: Param = { ...BARE, id: "count", type: "number", min: 0, max: 1, step: 0.1 };
const pick = (...values: Scalar[]): Param => ({
  ...BARE,
  id: "pick",
  type: "choice",
  choices: values.map((value) => ({ value, label: String(value) })),
});

test("a form starts on each default that is offered, or else on the first choice and the least number", () => {
  expect(initialAnswers([{ ...pick("a", "b"), default: "b" }, count])).toEqual({ pick: "b", count: 0 });
  expect(initialAnswers([{ ...pick("a", "b"), default: "gone" }])).toEqual({ pick: "a" });
});

test("without preselection, only a sole option is chosen", () => {
  expect(initialAnswers([pick("a", "b")], false)).toEqual({ pick: null });
  expect(initialAnswers([pick("a")], false)).toEqual({ pick: "a" });
});

test("a choice that is no longer offered is cleared, and not swapped for another", () => {
  expect(validAnswers([pick(true, false)], { pick: false })).toEqual({ pick: false });
  const params = [count, pick("c")];
  const answers = validAnswers(params, { pick: "b", count: 1, dropped: 3 });
  expect(answers).toEqual({ pick: null, count: 1 });
  expect(firstUnanswered(params, answers)?.id).toBe("pick");
});

test("resetting choices keeps what was typed", () => {
  expect(validAnswers([pick("a"), count], { pick: "a", count: 1 }, true)).toEqual({ pick: null, count: 1 });
});

test("a stepped number is rounded and clamped to its limits", () => {
  expect([stepped(count, 0.2, 1), stepped(count, 1, 1), stepped(count, 0, -1), stepped(count, null, 1)]).toEqual([
    0.3, 1, 0, 0,
  ]);
});
