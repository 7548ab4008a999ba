import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ASK_AFTER_MS, Gps, RESTART_AFTER_MS, RETRY_EVERY_MS, SILENT_AFTER_MS } from "./gps";

const HERE = { coords: { latitude: 1, longitude: 2, accuracy: 5, heading: null }, timestamp: 0 } as GeolocationPosition;
const [DENIED, UNAVAILABLE] = [1, 2];

class Browser {
  answers = { requests: false, newWatches: false };
  watches = new Map<number, { report: PositionCallback; fail: PositionErrorCallback }>();
  opened = 0;

  watchPosition(report: PositionCallback, fail: PositionErrorCallback) {
    this.watches.set(++this.opened, { report, fail });
    if (this.answers.newWatches) setTimeout(() => report(HERE));
    return this.opened;
  }
  clearWatch(id: number) {
    this.watches.delete(id);
  }
  getCurrentPosition(report: PositionCallback, _: unknown, { maximumAge }: PositionOptions) {
    if (this.answers.requests && maximumAge === 0) setTimeout(() => report(HERE));
  }
  report() {
    for (const { report } of this.watches.values()) report(HERE);
  }
  fail(code: number) {
    for (const { fail } of this.watches.values()) fail({ code, PERMISSION_DENIED: DENIED } as GeolocationPositionError);
  }
}

let browser: Browser;
let gps: Gps;
let fixes: number;

beforeEach(() => {
  vi.useFakeTimers();
  browser = new Browser();
  vi.stubGlobal("navigator", { geolocation: browser });
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("isSecureContext", true);
  [gps, fixes] = [new Gps(), 0];
  gps.fix.subscribe((fix) => fix && fixes++);
  gps.start();
});

afterEach(() => gps.stop());

test.each([
  ["requests", ASK_AFTER_MS],
  ["newWatches", RESTART_AFTER_MS],
] as const)("a still phone that answers only %s goes on giving fixes", (kind, everyMs) => {
  browser.report();
  browser.answers[kind] = true;
  vi.advanceTimersByTime(20 * everyMs + 100);
  expect([fixes, gps.stopped.value, browser.watches.size]).toEqual([21, false, 1]);
});

test("a watch that keeps reporting is left alone", () => {
  for (let second = 0; second < 60; second++) {
    browser.report();
    vi.advanceTimersByTime(1000);
  }
  expect([fixes, browser.opened]).toEqual([60, 1]);
});

test("a phone that does not answer has stopped, until one of the restarts works", () => {
  browser.report();
  vi.advanceTimersByTime(SILENT_AFTER_MS - 1);
  expect(gps.stopped.value).toBe(false);
  vi.advanceTimersByTime(1);
  expect([gps.stopped.value, gps.fix.value]).toEqual([true, null]);
  gps.start();
  expect(gps.stopped.value).toBe(true);
  vi.advanceTimersByTime(600_000);
  browser.answers.newWatches = true;
  vi.advanceTimersByTime(RETRY_EVERY_MS + 1);
  expect([gps.stopped.value, gps.fix.value?.lat]).toEqual([false, 1]);
});

test("a moment without a signal is not a stop, but a lasting one is", () => {
  browser.report();
  browser.fail(UNAVAILABLE);
  expect([gps.stopped.value, gps.problem.value]).toEqual([false, null]);
  vi.advanceTimersByTime(SILENT_AFTER_MS);
  expect(gps.stopped.value).toBe(true);
});

test("permission that is withdrawn stops it at once, and is tried again", () => {
  browser.report();
  browser.fail(DENIED);
  expect([gps.stopped.value, gps.problem.value]).toEqual([true, "refused"]);
  browser.answers.newWatches = true;
  vi.advanceTimersByTime(RETRY_EVERY_MS);
  expect([gps.stopped.value, gps.problem.value]).toEqual([false, null]);
});

test("someone who has never allowed it is asked only once", () => {
  vi.advanceTimersByTime(60_000);
  browser.fail(DENIED);
  vi.advanceTimersByTime(60_000);
  expect(browser.opened).toBe(1);
});

test("a hidden page is not a stopped GPS", () => {
  browser.report();
  Object.assign(document, { hidden: true }).dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(60_000);
  expect([gps.stopped.value, gps.fix.value, browser.watches.size]).toEqual([false, null, 0]);
});
