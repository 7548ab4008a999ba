import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DeviceClock } from "../queue/deviceClock";
import { Sos } from "./sos";

beforeEach(() => {
  vi.useFakeTimers();
  const kept = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => kept.get(key),
    setItem: (key: string, value: string) => kept.set(key, value),
    removeItem: (key: string) => kept.delete(key),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function arrivedCall() {
  const sent: string[] = [];
  const sos = new Sos(new DeviceClock(), (id) => sent.push(id));
  sos.rejoin("token");
  sos.raise();
  const id = String(sent.pop());
  sos.receive("sent", id);
  sos.acknowledge(id);
  return { sos, sent, id };
}

test.each(["sent", "seen"] as const)("an SOS that the server reports as %s is not resent", (status) => {
  const { sos, sent, id } = arrivedCall();
  sos.rejoin("token");
  sos.receive(status, id);
  vi.advanceTimersByTime(60_000);
  expect([sos.status.value, sent]).toEqual([status, []]);
});

test("an SOS that the server has lost is resent, though an earlier one was seen", () => {
  const { sos, sent, id } = arrivedCall();
  sos.rejoin("token");
  sos.receive("seen", "earlier");
  vi.advanceTimersByTime(3000);
  expect([sos.status.value, sent]).toEqual(["sending", [id]]);
});

test("an SOS that the server merged with an open one is seen when that one is", () => {
  const { sos, sent } = arrivedCall();
  sos.receive("seen", "earlier");
  sos.rejoin("token");
  vi.advanceTimersByTime(60_000);
  expect([sos.status.value, sent]).toEqual(["seen", []]);
});

test("an SOS that is being helped shows on a fresh page, until the host says that it is over", () => {
  const sos = new Sos(new DeviceClock(), () => {});
  sos.rejoin("token");
  sos.receive("seen", "earlier");
  expect(sos.status.value).toBe("seen");
  expect([sos.end("earlier"), sos.status.value, sos.end("earlier")]).toEqual([true, null, false]);
});

test("the end of an earlier SOS does not stop a new one that has yet to arrive", () => {
  const sos = new Sos(new DeviceClock(), () => {});
  sos.rejoin("token");
  sos.raise();
  expect([sos.end("earlier"), sos.status.value]).toEqual([false, "sending"]);
});

test("an SOS that waited through a reload is still unsent, and then goes with its age", () => {
  const first = new Sos(new DeviceClock(), () => {});
  first.recover("token");
  first.raise();
  vi.advanceTimersByTime(90_000);
  first.clear();
  const send = vi.fn();
  const sos = new Sos(new DeviceClock(), send);
  sos.recover("token");
  expect([sos.status.value, send.mock.calls[0]?.[1]]).toEqual(["sending", 90_000]);
});
