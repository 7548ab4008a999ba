import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import type { PhoneView } from "../../common/game/view";
import type { Fix, ToServer } from "../../common/wire";
import { clockMs } from "./clock";
import { PositionReporter } from "./positionReporter";

beforeEach(() => void vi.useFakeTimers());

function reporting(status = "started", finished = false) {
  const roster = [{ id: "p1", finished }];
  const source = { fix: signal<Fix | null>(null), sendEveryMs: 2000, start() {}, stop() {} };
  const link = { up: true, sent: [] as ToServer[] };
  const send = (message: ToServer) => link.up && link.sent.push(message) > 0;
  const reporter = new PositionReporter(
    source,
    () => ({ setup: { gps: {} }, world: { status, you: { id: "p1" } }, roster }) as PhoneView,
    send,
    vi.fn(),
  );
  reporter.start();
  const arrive = (lat: number) => {
    source.fix.value = { lat, lng: 0 };
  };
  const press = () => reporter.sendWithFix({ type: "action", actionId: "tag", clockMs: clockMs() });
  return { reporter, link, sent: link.sent, arrive, press };
}

test("a fix is sent at once and never again, but a new one at the same place is sent", () => {
  const { reporter, sent, arrive } = reporting();
  arrive(1);
  expect(sent).toEqual([{ type: "location", position: { lat: 1, lng: 0 }, ageMs: 0, clockMs: clockMs() }]);
  vi.advanceTimersByTime(60_000);
  reporter.start();
  expect(sent).toHaveLength(1);
  arrive(1);
  expect(sent).toHaveLength(2);
});

test("of fixes that come too quickly only the newest is sent, with its age", () => {
  const { sent, arrive } = reporting();
  for (const lat of [1, 2, 3]) {
    arrive(lat);
    vi.advanceTimersByTime(700);
  }
  expect(sent).toMatchObject([{ position: { lat: 1 } }, { position: { lat: 3 }, ageMs: 600 }]);
});

test("a press carries the unsent fix, which is then not sent again", () => {
  const { sent, arrive, press } = reporting();
  arrive(1);
  arrive(2);
  vi.advanceTimersByTime(300);
  press();
  press();
  vi.advanceTimersByTime(5000);
  expect(sent).toMatchObject([{ type: "location" }, { type: "action", position: { lat: 2 }, ageMs: 300 }, {}]);
  expect(sent[2]).not.toHaveProperty("position");
});

test("a fix from while the connection was down is sent afterwards, with its true age", () => {
  const { reporter, link, arrive, press } = reporting();
  link.up = false;
  arrive(1);
  press();
  vi.advanceTimersByTime(9000);
  link.up = true;
  reporter.start();
  expect(link.sent).toMatchObject([{ type: "location", ageMs: 9000 }]);
});

test.each([
  ["ended", false],
  ["started", true],
])("after the end or a finish not even a press carries a fix", (status, finished) => {
  const { sent, arrive, press } = reporting(status, finished);
  arrive(1);
  press();
  expect(sent).toEqual([{ type: "action", actionId: "tag", clockMs: clockMs() }]);
});
