import { expect, test } from "vitest";
import type { Replay, ReplayLine, ReplayParticipant } from "../../common/wire";
import { frameAt } from "./replayFrame";
import { ReplayState } from "./replayState";
import type { Timeline } from "./timeline";

/** `from({0: "a", 5: "b"})` is "a" from tick 0, and "b" from tick 5. */
const from = <const T>(values: Record<number, T>): Timeline<T> =>
  Object.entries(values).map(([tick, value]) => [Number(tick), value]);

const member = (id: string, changes: Partial<ReplayParticipant>): ReplayParticipant => ({
  id,
  name: id,
  isBot: false,
  track: [],
  color: from({ 0: "blue" }),
  teamId: [],
  standing: from({ 0: "playing" }),
  marks: [],
  ...changes,
});

const line = (second: number, playerId: string, more: Partial<ReplayLine> = {}): ReplayLine => ({
  elapsedMs: second * 1000,
  text: "",
  playerIds: [playerId],
  main: true,
  ...more,
});

const setup = (order: "high" | "low") => ({ scoring: { order } }) as Replay["setup"];

const replay: Replay = {
  setup: setup("high"),
  ticks: 100,
  cast: [
    member("ann", { color: from({ 0: "blue", 20: "red" }), marks: [[20, ["it"]]] }),
    member("bob", { standing: from({ 0: "playing", 50: "left" }) }),
    member("cy", { standing: from({ 10: "playing" }) }),
  ],
  items: [{ id: "i1", kind: "flag", place: from({ 0: [51_000_000, -500_000], 30: "ann", 60: null }) }],
  zones: [{ id: "hill", color: from({ 0: "grey", 40: "red" }), label: from({ 0: "Hill" }), shape: [] }],
  scores: { ann: from({ 0: 0, 20: 2 }), bob: from({ 0: 0, 50: null }), cy: from({ 10: 0, 15: 2 }) },
  phase: from({ 5: "Hunt" }),
  deadlineMs: from({ 0: 90_000 }),
  log: [
    line(10, "cy"),
    line(15, "bob", { fate: "undone" }),
    line(18, "ann", { main: undefined }),
    line(20, "ann", { main: undefined, fate: "played" }),
  ],
  results: {} as Replay["results"],
};

const at = (tick: number) => frameAt(replay, tick);

test("a frame has the players who had joined and had not left", () => {
  const present = [9, 10, 50].map((tick) => at(tick).players.map(({ id }) => id));
  expect(present.map(String)).toEqual(["ann,bob", "ann,bob,cy", "ann,cy"]);
});

test("a frame has the colours, marks, phase and clock of its tick", () => {
  expect(at(19).players[0]).toMatchObject({ color: "blue", mark: undefined });
  expect(at(20).players[0]).toMatchObject({ color: "red", mark: "it" });
  expect([at(39), at(40)].map(({ zones }) => zones[0]?.color)).toEqual(["grey", "red"]);
  expect(at(4)).toMatchObject({ phase: null, remainingMs: 86_000 });
  expect(at(95)).toMatchObject({ phase: "Hunt", remainingMs: 0 });
});

test("an item lies on the ground, is carried, and is gone", () => {
  expect(at(29).items).toEqual([{ id: "i1", kind: "flag", position: { lat: 51, lng: -0.5 } }]);
  const counts = [29, 30, 60].map(at).map(({ items, players }) => `${items.length} ${players[0]?.carrying.length}`);
  expect(counts).toEqual(["1 0", "0 1", "0 0"]);
});

test("equal scores share a rank, and the least leads where the game says so", () => {
  const ranks = (game: Replay, tick: number) => frameAt(game, tick).scoreboard.map(({ id, rank }) => `${rank} ${id}`);
  expect(ranks(replay, 20)).toEqual(["1 ann", "1 cy", "3 bob"]);
  expect(ranks(replay, 50)).toEqual(["1 ann", "1 cy"]);
  expect(ranks({ ...replay, setup: setup("low") }, 20)).toEqual(["1 bob", "2 ann", "2 cy"]);
});

function stops(replayState: ReplayState, step: "toNextEvent" | "toPreviousEvent"): number[] {
  return [1, 2, 3].map(() => {
    replayState[step]();
    return replayState.playhead.ms.value / 1000;
  });
}

test("next and previous stop at events that were not undone, then at the end or the start", () => {
  const replayState = new ReplayState(replay);
  expect(stops(replayState, "toNextEvent")).toEqual([10, 20, 100]);
  expect(stops(replayState, "toPreviousEvent")).toEqual([20, 10, 0]);
});

test("going back while playing passes over the event that has only just played", () => {
  const replayState = new ReplayState(replay);
  replayState.watch("ann", 20_300);
  replayState.toggleSelected("ann");
  replayState.toPreviousEvent();
  expect(replayState.playhead.ms.value).toBe(10_000);
});

test("selecting a player keeps only their lines and events", () => {
  const replayState = new ReplayState(replay);
  replayState.toggleSelected("ann");
  expect(replayState.lines.value.map(({ elapsedMs }) => elapsedMs)).toEqual([18_000, 20_000]);
  expect(stops(replayState, "toNextEvent")).toEqual([20, 100, 100]);
});
