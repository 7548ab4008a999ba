import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Drafts } from "../../common/device/drafts";
import type { PhoneView } from "../../common/game/view";
import { moved } from "../../common/geo";
import type { RouteStage, You } from "../../common/wire";
import { DeviceClock } from "../queue/deviceClock";
import { Queue } from "../queue/queue";
import { newId } from "../session/ids";
import { OfflinePlay } from "./offlinePlay";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The zones lie in a row, this many metres east. */
const EAST = { start: 0, a: 100, b: 200, finish: 300 };
const spot = (east: number, north = 0) => moved({ lat: 47, lng: 8 }, { east, north });
const zones = Object.entries(EAST).map(([id, east]) => ({
  id,
  name: id.toUpperCase(),
  shape: [[[spot(east - 15, -15), spot(east + 15, -15), spot(east + 15, 15), spot(east - 15, 15)]]],
  look: { id, color: "red", label: id, prompt: `What is at ${id}?` },
}));

const START: RouteStage = { zoneIds: ["start"], ordered: true, clock: "start" };
const FINISH: RouteStage = { zoneIds: ["finish"], ordered: true, clock: "stop" };
const line = (...zoneIds: string[]) => [START, { zoneIds, ordered: true }, FINISH];
const hunt = (...zoneIds: string[]) => [
  { zoneIds, ordered: true, verb: "check_in", label: "Check in", afterwards: "Find a signal." },
];

function viewOf(stages: RouteStage[], hidden: string[] = [], you: Partial<You> = {}, elapsedMs = 5000) {
  const shown = zones.filter(({ id }) => !hidden.includes(id));
  const route = { stages, hiddenZones: zones.filter(({ id }) => hidden.includes(id)) };
  return {
    setup: {
      gameNumber: 1,
      latePlay: true,
      lateVerbs: ["check_in"],
      gps: { maxAccuracyMeters: 30 },
      map: { zones: shown },
    },
    roster: [],
    world: {
      status: "started",
      elapsedMs,
      remainingMs: 600_000,
      zones: shown.map(({ look }) => look),
      you: { id: "p1", route, objective: { text: "The server's words" }, hud: [], offers: [], prospects: [], ...you },
    },
  } as unknown as PhoneView;
}

function offline(view: PhoneView, east = -50) {
  const [queue, clock, drafts] = [new Queue(), new DeviceClock(), new Drafts(newId())];
  const [serverView, caughtUp, toasts] = [signal(view), signal(false), [] as string[]];
  queue.loaded.value = true;
  const common = () => ({ id: newId(), stamp: clock.stamp(), gameNumber: 1 });
  const phone = {
    play: new OfflinePlay({ serverView, caughtUp, queue, clock, toast: (text) => toasts.push(text) }),
    serverView,
    caughtUp,
    toasts,
    shown: () => (phone.play.view.value as PhoneView).world,
    fix(east: number, accuracyMeters = 5) {
      vi.advanceTimersByTime(2000);
      queue.add({ ...common(), kind: "fix", position: { ...spot(east), accuracyMeters } });
    },
    /** At 10 m/s. */
    runTo(goal: number) {
      while (east !== goal) {
        east += Math.sign(goal - east) * Math.min(20, Math.abs(goal - east));
        phone.fix(east);
      }
    },
    answer: (zoneId: string, actionId = "check_in") =>
      queue.add({ ...common(), kind: "action", actionId, zoneId, title: "" }),
    photo: (zoneId: string) => queue.add({ ...common(), kind: "photo", zoneId, title: "", bytes: new ArrayBuffer(0) }),
    reload() {
      queue.loaded.value = false;
      phone.play.close();
      phone.play.resume(drafts, 1);
      queue.loaded.value = true;
    },
  };
  phone.play.resume(drafts, 1);
  phone.play.receive(view.world);
  return phone;
}

test("a line course is punched in order, and timed from leaving the start, across a reload", () => {
  const phone = offline(viewOf(line("b", "a")));
  phone.runTo(0);
  for (let count = 0; count < 30; count++) phone.fix(0);
  phone.runTo(200);
  phone.reload();
  expect(phone.shown().you.objective).toMatchObject({ text: "Go to A.", zoneId: "a" });
  phone.runTo(100);
  phone.runTo(300);
  vi.advanceTimersByTime(60_000);
  expect(phone.toasts).toEqual([
    "Reached START. Your clock begins as you leave it.",
    "Reached B at 0:20.",
    "Reached A at 0:30.",
    "Reached FINISH at 0:50.",
  ]);
  expect(phone.shown().you.objective?.text).toContain("You finished in about 0:50");
});

test("a runner who has left the start can skip a control, and is led on to the next", () => {
  const skip = { verb: "skip", label: "Skip control" };
  const phone = offline(viewOf([START, { zoneIds: ["a", "b"], ordered: true, skip }, FINISH]));
  phone.runTo(0);
  expect(phone.shown().you.offers).toEqual([]);
  phone.runTo(60);
  expect(phone.shown().you.offers).toMatchObject([skip]);
  phone.answer(phone.play.placeOf("skip").zoneId ?? "", "skip");
  expect([phone.shown().zones[1]?.label, phone.shown().you.objective?.text]).toEqual(["A (skipped)", "Go to B."]);
});

test("a runner can give up after a control, and is then neither led nor timed, even after a reload", () => {
  const quit = { verb: "give_up", label: "Give up" };
  const phone = offline(viewOf([START, { zoneIds: ["a", "b"], ordered: true }, { ...FINISH, quit }]));
  phone.runTo(60);
  expect(phone.shown().you.offers).toEqual([]);
  phone.runTo(100);
  expect(phone.shown().you.offers).toMatchObject([quit]);
  phone.answer("", "give_up");
  phone.reload();
  phone.runTo(300);
  expect(phone.toasts.at(-1)).toContain("Reached A");
  expect(phone.shown().you).toMatchObject({
    objective: { text: expect.stringContaining("You gave up"), navigation: null },
    hud: [],
    offers: [],
  });
});

test("a run that began with a signal ends at the finish, though no control was taken offline", () => {
  const stages = [{ ...FINISH, quit: { verb: "give_up", label: "Give up" } }];
  const route = { stages, hiddenZones: [], run: { startMs: 0, punches: 2 } };
  const phone = offline(viewOf(stages, [], { route }), 240);
  phone.runTo(300);
  expect(phone.shown().you).toMatchObject({ objective: { text: expect.stringContaining("You finished") }, offers: [] });
});

test("neither a lone wild fix nor an inaccurate one reaches a control", () => {
  const phone = offline(viewOf([{ zoneIds: ["a", "b"], ordered: false }]));
  phone.runTo(70);
  phone.fix(200);
  phone.fix(90, 80);
  phone.fix(70);
  expect(phone.toasts).toEqual([]);
  phone.fix(90);
  expect(phone.toasts).toEqual(["Reached A."]);
});

test("on a score course the finish counts only after a control, and no arrow gives a control away", () => {
  const phone = offline(viewOf([START, { zoneIds: ["a", "b"], ordered: false, arrow: false }, FINISH]));
  phone.runTo(0);
  for (const east of [300, 300, 300]) phone.fix(east);
  expect([phone.toasts.length, phone.shown().you.objective?.navigation]).toEqual([1, null]);
  for (const east of [200, 200]) phone.fix(east);
  expect(phone.shown().you.objective).toMatchObject({ text: "Go to A. The arrow points to FINISH.", zoneId: "finish" });
});

test("the game's clock and the HUD's countdown run on", () => {
  const left = (value: number) => ({ hud: [{ label: "Left", value, max: null, format: "time" as const }] });
  const [earlier, view] = [viewOf([], [], left(31_000), 4000), viewOf([], [], left(30_000))];
  const phone = offline(view);
  phone.play.receive(view.world, earlier.world);
  vi.advanceTimersByTime(10_000);
  expect(phone.shown()).toMatchObject({ elapsedMs: 15_000, remainingMs: 590_000, you: left(20_000) });
});

test("a run's time limit counts down from leaving the start", () => {
  const phone = offline(viewOf([START, { zoneIds: ["a"], ordered: false }, { ...FINISH, timeLimitMs: 60_000 }]));
  phone.runTo(0);
  vi.advanceTimersByTime(20_000);
  expect(phone.shown().you.hud).toMatchObject([{ value: 20_000 }, { label: "Time to finish", value: 40_000 }]);
});

test("the phone leads no further once the game's time is up", () => {
  const phone = offline(viewOf(hunt("a", "b")));
  phone.answer("a");
  vi.advanceTimersByTime(599_000);
  expect(phone.shown().you.objective?.zoneId).toBe("b");
  vi.advanceTimersByTime(1000);
  expect(phone.shown().you.objective).toMatchObject({ text: expect.stringContaining("Time is up"), navigation: null });
});

test("a hunt offers each question at its checkpoint, and shows the next only once that is answered", () => {
  const phone = offline(viewOf(hunt("a", "b"), ["b"]));
  expect(phone.shown().you).toMatchObject({ offers: [], prospects: [{ reason: "Go to A" }] });
  phone.runTo(100);
  expect(phone.shown().you.offers).toMatchObject([{ verb: "check_in", targets: ["a"] }]);
  expect(phone.shown().zones.map(({ id }) => id)).not.toContain("b");
  phone.answer("a");
  expect(phone.shown().zones).toContainEqual(expect.objectContaining({ id: "b", prompt: "What is at b?" }));
  expect(phone.shown().you).toMatchObject({ offers: [], objective: { text: "Go to B, and press Check in." } });
  phone.answer("b");
  expect(phone.shown().you.objective).toMatchObject({ text: "Find a signal.", navigation: null });
  phone.play.reopen("a");
  expect(phone.shown().you.objective?.zoneId).toBe("a");
});

test("an ordered hunt stops at a photo, which the host must judge first", () => {
  const phone = offline(viewOf(hunt("a", "b"), ["b"]));
  phone.photo("a");
  expect(phone.shown().you.objective).toMatchObject({
    text: expect.stringContaining("judge your photo"),
    navigation: null,
  });
});

test("the server's view takes over with the first snapshot after the backlog is through", () => {
  const view = viewOf(hunt("a", "b"));
  const phone = offline(view);
  phone.answer("a");
  phone.play.receive(view.world);
  phone.caughtUp.value = true;
  expect(phone.shown().you.objective?.zoneId).toBe("b");
  phone.play.receive(view.world);
  phone.reload();
  expect(phone.play.view.value).toBe(view);
});
