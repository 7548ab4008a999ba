import { expect, test } from "vitest";
import { diagnose, isInAppBrowser, type Symptoms } from "./diagnosis";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1";
const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36";

const fix = (accuracyMeters: number) => ({ lat: 0, lng: 0, accuracyMeters });
const of = (symptoms: Partial<Symptoms>) =>
  diagnose({ userAgent: IPHONE, problem: null, silent: false, fix: null, maxAccuracyMeters: 50, ...symptoms });

test("a fix at the limit of accuracy is fine, and one past it is not", () => {
  expect(of({ fix: fix(50) })).toBeNull();
  expect(of({ fix: fix(51) })?.advice).toContain("buildings and trees");
});

test("the advice matches the phone's operating system", () => {
  expect(of({ fix: fix(3000) })?.advice).toContain("Precise Location");
  expect(of({ fix: fix(3000), userAgent: ANDROID })?.advice).toContain("Use precise location");
  expect(of({ problem: "refused", userAgent: ANDROID })?.advice).toContain("left of the address");
});

test("an app's browser is blamed only once it has failed", () => {
  const userAgent = `${IPHONE} Instagram 340.0`;
  expect([IPHONE, ANDROID, userAgent].map(isInAppBrowser)).toEqual([false, false, true]);
  expect(of({ userAgent, fix: fix(5) })).toBeNull();
  expect(of({ userAgent })?.title).toBe("Finding you…");
  expect(of({ userAgent, silent: true })?.remedy).toBe("move");
  expect(of({ userAgent, problem: "insecure" })?.advice).toContain("https://");
});

test("the server's reason for ignoring a fix is explained", () => {
  expect(of({ fix: fix(5), fixProblem: "jump" })?.title).toBe("Your GPS jumped");
  expect(of({ fix: fix(5), fixProblem: "wall" })?.advice).toContain("Walk back");
});

test("a GPS that has stopped is told from one that never worked, unless a tracker app stands in", () => {
  expect(of({ silent: true })?.title).toBe("Your phone has not said where you are");
  expect(of({ silent: true, stopped: true })?.title).toBe("Your GPS has stopped");
  expect(of({ problem: "refused", stopped: true })?.advice).toContain("Location Services");
  expect(of({ silent: true, stopped: true, tracked: true })?.tone).toBe("warning");
});
