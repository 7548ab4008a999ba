import { expect, test } from "vitest";
import { Playhead } from "./playhead";

test("a game opens at a speed that shows it in three minutes, and never in slow motion", () => {
  const speeds = [0.5, 3, 10, 60, 600].map((minutes) => new Playhead(minutes * 60_000).speed.value);
  expect(speeds).toEqual([1, 1, 4, 32, 64]);
});

test("the playhead advances only while playing, by real time times the speed", () => {
  const playhead = new Playhead(60_000);
  playhead.advance(100);
  playhead.shiftSpeed(2);
  playhead.toggle();
  playhead.advance(100);
  expect(playhead.ms.value).toBe(400);
});

test("the throttled time lags during playback, and catches up on a pause", () => {
  const playhead = new Playhead(60_000);
  playhead.toggle();
  for (const _ of [1, 2, 3]) playhead.advance(100);
  expect([playhead.ms.value, playhead.throttledMs.value]).toEqual([300, 200]);
  playhead.toggle();
  expect(playhead.throttledMs.value).toBe(300);
});

test("playback stops at the end, and restarts from the beginning", () => {
  const playhead = new Playhead(60_000);
  playhead.seek(59_990);
  playhead.toggle();
  playhead.advance(16);
  expect([playhead.throttledMs.value, playhead.playing.value]).toEqual([60_000, false]);
  playhead.toggle();
  expect([playhead.ms.value, playhead.playing.value]).toEqual([0, true]);
});

test("time and speed are clamped to their ranges", () => {
  const playhead = new Playhead(60_000);
  playhead.skip(-5000);
  for (const _ of [1, 2, 3]) playhead.shiftSpeed(-1);
  expect([playhead.ms.value, playhead.speed.value]).toEqual([0, 0.5]);
});
