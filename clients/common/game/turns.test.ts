import { expect, test } from "vitest";
import type { OwnTurn } from "../wire";
import { guidanceOf, isShortOfTime, waitingForText } from "./turns";

const turn: OwnTurn = {
  id: "p1",
  name: "Ann",
  step: "bid",
  stepLabel: "Bid",
  remainingMs: 0,
  timeoutMs: 0,
  prompt: null,
  navigation: null,
};

test.each([
  [11_000, 30_000, false],
  [10_000, 30_000, true],
  [21_000, 300_000, false],
  [20_000, 300_000, true],
])("with %i ms left of %i, being short of time is %s", (remainingMs, timeoutMs, short) => {
  expect(isShortOfTime({ ...turn, remainingMs, timeoutMs })).toBe(short);
});

test("a turn's prompt replaces the objective and its arrow, and a turn without one leaves them", () => {
  const navigation = { position: { lat: 1, lng: 2 }, distanceMeters: 3, mode: "suggested" } as const;
  const objective = { text: "Go home.", navigation };
  expect(guidanceOf({ objective, turn })).toEqual(objective);
  expect(guidanceOf({ objective, turn: { ...turn, prompt: "Bid." } })).toEqual({ text: "Bid.", navigation: null });
  expect(guidanceOf({ objective: null, turn: { ...turn, navigation } }).navigation).toBe(navigation);
});

test("a round names whom it waits for, and who acts for a team", () => {
  const roster = [{ id: "p1", name: "Ann", teamId: null, isBot: false, classId: null }];
  const view = { roster, setup: { teams: [] }, world: { result: null } };
  const ann = { ...turn, playerIds: ["p1"] };
  const foxes = { ...ann, id: "foxes", name: "Foxes" };
  const of = (waitingFor: number, ...turns: (typeof ann)[]) =>
    waitingForText(view, { id: "", name: "", number: 1, turns, waitingFor });
  expect(of(1, ann)).toBe("Ann");
  expect(of(1, foxes)).toBe("Ann: Foxes");
  expect(of(2, ann, foxes)).toBe("Ann and Foxes");
  expect(of(30, ann, foxes)).toBe("Ann and 29 others");
});
