import { beforeEach, expect, test, vi } from "vitest";
import { GIVE_UP_AFTER_MS, MAX_WAITING, Outbox, unanswered } from "./outbox";

beforeEach(() => void vi.useFakeTimers());

const ignore = () => {};

test("a second tap waits for the first to be answered", () => {
  const outbox = new Outbox();
  const first = outbox.add("tag", { targetId: "p2" }, ignore);
  expect(outbox.add("tag", { targetId: "p2" }, ignore)).toBeNull();
  expect(outbox.settle(first?.id, "accepted")).toBe(true);
  const second = outbox.add("tag", { targetId: "p2" }, ignore);
  expect(outbox.waiting.value).toEqual([second]);
  expect(second?.id).not.toBe(first?.id);
});

test("only an unanswered action is given up", () => {
  const [answered, ignored] = [vi.fn(), vi.fn()];
  const outbox = new Outbox();
  outbox.settle(outbox.add("answered", {}, answered)?.id, "accepted");
  outbox.add("unanswered", {}, ignored);
  vi.advanceTimersByTime(GIVE_UP_AFTER_MS);
  expect(answered.mock.calls).toEqual([["accepted"]]);
  expect(ignored.mock.calls).toEqual([[unanswered()]]);
  expect(outbox.waiting.value).toEqual([]);
});

test("a full outbox drops a new action", () => {
  const outbox = new Outbox();
  for (let count = 0; count < MAX_WAITING; count++) outbox.add(`verb${count}`, {}, ignore);
  expect(outbox.add("another", {}, ignore)).toBeNull();
  expect(outbox.waiting.value).toHaveLength(MAX_WAITING);
});
