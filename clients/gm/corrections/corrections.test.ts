import { expect, test } from "vitest";
import type { GmView } from "../../common/game/view";
import { moved } from "../../common/geo";
import { itemSourcesOf, targetsOf } from "./candidates";
import { GAME_OWNER, holderOf, type StateOwner, stateOf, stateOwnersOf } from "./stateOwners";
import {
  clampAmount,
  editorOf,
  formatStateKey,
  formatStateValue,
  isVisibleChange,
  type NumberEditor,
  parseAmount,
} from "./stateValues";

const at = (east: number) => moved({ lat: 47, lng: 8 }, { east, north: 0 });
const unlimited = { type: null, min: null, max: null, choices: null };
const view = {
  roster: ["Ann", "Bob", "Cy", "Dee"].map((name) => ({ id: name.toLowerCase(), name })),
  setup: {
    teams: [{ id: "red", name: "Red" }],
    itemTypes: [{ kind: "flag", label: "Flag" }],
    venue: { zones: [] },
    corrections: {
      stateLimits: { lives: { ...unlimited, min: 0, max: 5 }, owner: { ...unlimited, choices: ["red", null] } },
    },
  },
  world: {
    players: [
      { id: "ann", position: at(0), state: { it: true, itMs: 0, note: "hi", constructor: 1 }, inventory: [] },
      { id: "dee", position: null, state: {}, inventory: [] },
      { id: "bob", position: at(80), state: { taggedBy: "ann", safe: false }, inventory: [{ id: "i1", kind: "flag" }] },
      { id: "cy", position: at(12), state: {}, inventory: [] },
    ],
    items: [
      { id: "i2", kind: "flag", position: at(50) },
      { id: "i3", kind: "flag", position: at(-20) },
    ],
    state: {},
    teamStates: { red: { points: 2 } },
    zones: [{ id: "field" }, { id: "post", state: { owner: null } }],
  },
} as unknown as GmView;
const ann: StateOwner = { kind: "player", id: "ann" };
const time: NumberEditor = { type: "number", time: true, min: 0, max: Infinity };
const count: NumberEditor = { type: "number", time: false, min: 0, max: 5 };

test("state keys and values are formatted for the host", () => {
  expect(["taggedBy", "awayMs", "movesAtMs", "items"].map((key) => formatStateKey(view, key))).toEqual([
    "tagged by",
    "away time",
    "moves at",
    "items",
  ]);
  expect(formatStateKey(view, "verbleibende Zeit")).toBe("verbleibende Zeit");
  const labelled = { ...view, setup: { ...view.setup, stateLabels: { it: "ist dran" } } };
  expect(["it", "constructor"].map((key) => formatStateKey(labelled, key))).toEqual(["ist dran", "constructor"]);
  expect(formatStateValue(view, "itMs", 95_000)).toBe("1:35");
  expect(formatStateValue(view, "meltMs", -1000)).toBe("−0:01");
  expect(formatStateValue(view, "items", 95_000)).toBe("95000");
  expect(formatStateValue(view, "taggedBy", "ann")).toBe("Ann");
});

test("a flag that goes from false to unset is no change worth reading", () => {
  expect([false, true, 0].map((before) => isVisibleChange({ before, after: null }))).toEqual([false, true, true]);
});

test("the ruleset's limits choose the editor", () => {
  expect(editorOf(view, ann, "lives")).toEqual(count);
  expect(editorOf(view, { kind: "zone", id: "post" }, "owner")).toEqual({ type: "choice", choices: ["red", null] });
});

test("without limits the editor follows the value, or another player's", () => {
  expect(editorOf(view, ann, "itMs")).toEqual(time);
  expect(editorOf(view, ann, "note")).toEqual({ type: "text" });
  expect(editorOf(view, ann, "constructor").type).toBe("number");
  expect(editorOf(view, ann, "safe")).toEqual({ type: "boolean" });
  expect(editorOf(view, ann, "taggedBy")).toEqual({ type: "choice", choices: ["ann", "bob", "cy", "dee", null] });
  expect(stateOf(view, ann)).toMatchObject({ it: true, safe: null, taggedBy: null });
});

test("typed numbers and times are parsed, and other text gives null", () => {
  expect(["90", "1:30", "1:01:30"].map((text) => parseAmount(time, text))).toEqual([90_000, 90_000, 3_690_000]);
  expect([" 2,5", "−3"].map((text) => parseAmount(count, text))).toEqual([2.5, -3]);
  for (const text of ["", "1:75", "two", "1e9"]) {
    expect([parseAmount(time, text), parseAmount(count, text)]).toEqual([null, null]);
  }
  expect([-1, 0.1 + 0.2, 9].map((amount) => clampAmount(count, amount))).toEqual([0, 0.3, 5]);
});

test("only owners that have state are listed, each as the server's target", () => {
  expect([...stateOwnersOf(view), GAME_OWNER, ann].map(holderOf)).toEqual([
    { team: "red" },
    { zone: "post" },
    "game",
    { byId: "ann" },
  ]);
});

test("targets come nearest first, and those with no position last", () => {
  expect(targetsOf(view, "ann", "player").map(({ label, note }) => [label, note])).toEqual([
    ["Cy", "12 m"],
    ["Bob", "80 m"],
    ["Dee", undefined],
  ]);
});

test("an item may be new, the nearest on the ground, or someone else's", () => {
  const sources = (receiver: string) => itemSourcesOf(view, at(0), receiver).map(({ value }) => value);
  expect(sources("ann")).toEqual([{ itemKind: "flag" }, { itemId: "i3" }, { itemId: "i1" }]);
  expect(sources("bob")).toEqual([{ itemKind: "flag" }, { itemId: "i3" }]);
});

test("a score that is a time is shown and typed as one, whatever its key", () => {
  const corrections = { ...view.setup.corrections, timeKey: "best" };
  const race = { ...view, setup: { ...view.setup, corrections } };
  expect(formatStateValue(race, "best", 95_000)).toBe("1:35");
  expect(editorOf(race, { kind: "player", id: "ann" }, "best")).toMatchObject({ type: "number", time: true });
});
