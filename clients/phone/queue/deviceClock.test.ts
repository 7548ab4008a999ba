import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DeviceClock } from "./deviceClock";

const MINUTE = 60_000;
let [serverMs, calendarMs, awakeMs] = [0, 0, 0];
let clock: DeviceClock;

beforeEach(() => {
  const kept = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => kept.get(key),
    setItem: (key: string, value: string) => kept.set(key, value),
  });
  vi.spyOn(Date, "now").mockImplementation(() => calendarMs);
  vi.spyOn(performance, "now").mockImplementation(() => awakeMs);
  // The phone's calendar is years out from the start.
  [serverMs, calendarMs, awakeMs, clock] = [1.8e12, 1e12, 0, new DeviceClock()];
  clock.sync(serverMs);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function sleep(minutes: number) {
  serverMs += minutes * MINUTE;
  calendarMs += minutes * MINUTE;
}

function play(minutes: number) {
  sleep(minutes);
  awakeMs += minutes * MINUTE;
  return clock.stamp();
}

function reopen() {
  [awakeMs, clock] = [0, new DeviceClock()];
  clock.stamp();
}

function setCalendar(minutes: number) {
  calendarMs += minutes * MINUTE;
}

/** Each stamp's age and doubt in minutes, on reconnecting now. */
function onReconnecting(...stamps: ReturnType<typeof play>[]) {
  clock.sync(serverMs);
  return stamps.map(clock.ages()).map(({ ageMs, doubtMs }) => [ageMs / MINUTE, doubtMs / MINUTE]);
}

test("ages count sleep and a closed page, by a calendar that is wrong but steady", () => {
  const start = play(1);
  sleep(10);
  const control = play(2);
  sleep(5);
  reopen();
  play(3);
  expect(onReconnecting(start, control)).toEqual([
    [20, 0],
    [8, 0],
  ]);
});

test.each([-30, 30])("a calendar changed by %d minutes on an open page neither buys nor costs time", (minutes) => {
  const start = play(1);
  setCalendar(minutes);
  const finish = play(20);
  play(4);
  expect(onReconnecting(start, finish)).toEqual([
    [24, 0],
    [4, 0],
  ]);
});

test("a calendar that is set back for the finish, and then put right, buys nothing", () => {
  const start = play(1);
  play(15);
  setCalendar(-10);
  const finish = play(5);
  setCalendar(10);
  expect(onReconnecting(start, finish)).toEqual([
    [20, 0],
    [0, 0],
  ]);
});

test.each([
  ["the page was closed", reopen],
  ["the phone slept", () => {}],
])("time hidden by setting the calendar back while %s is in doubt", (_, wake) => {
  const start = play(1);
  sleep(10);
  setCalendar(-10);
  wake();
  const finish = play(5);
  expect(onReconnecting(start, finish)).toEqual([
    [5, 10],
    [0, 10],
  ]);
});

test("a calendar set forward across a reload does not make the finish earlier", () => {
  const finish = play(20);
  setCalendar(15);
  reopen();
  play(1);
  expect(onReconnecting(finish)).toEqual([[1, 0]]);
});

test("stamps from before, in and after a doubted span keep their own times", () => {
  const before = play(1);
  sleep(7);
  clock.sync(serverMs);
  setCalendar(60);
  const during = play(2);
  clock.sync(serverMs);
  const after = play(3);
  sleep(4);
  expect(onReconnecting(before, during, after)).toEqual([
    [16, 0],
    [7, 0],
    [4, 0],
  ]);
});

test("a pong that was held up on the network does not put an honest calendar in doubt", () => {
  play(1);
  clock.sync(serverMs - 9000);
  const control = play(1);
  sleep(10);
  expect(onReconnecting(control)).toEqual([[10, 0]]);
});

test("two tabs do not count the same time twice", () => {
  const [start, other] = [play(1), new DeviceClock()];
  other.stamp();
  const last = play(5);
  expect(other.stamp().sureMs - start.sureMs).toBeLessThanOrEqual(5 * MINUTE);
  expect(last.sureMs).toBeGreaterThan(start.sureMs);
});
