import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { describeEntries, type Entry, MAX_WAITING } from "./entries";
import { LOAD_TIMEOUT_MS, Queue } from "./queue";

beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));
afterEach(() => void vi.useRealTimers());

const at = (sureMs: number) => ({ id: `id${1000 - sureMs}`, stamp: { sureMs, calendarMs: Date.now() } });
const said = (sureMs: number): Entry => ({ ...at(sureMs), kind: "chat", text: "hi", channel: "all" });
const photo: Entry = {
  ...at(3),
  kind: "photo",
  gameNumber: 1,
  zoneId: "oak",
  title: "Oak",
  bytes: new Uint8Array([1, 2, 3]).buffer,
};

async function opened(seat = "ann") {
  const queue = new Queue();
  await queue.open(seat);
  return queue;
}

const expectStored = (seat: string, entries: object[]) =>
  vi.waitFor(async () => expect((await opened(seat)).entries.value).toMatchObject(entries));

test("what two tabs have added is there after a reload, oldest first, less what was delivered", async () => {
  const [one, other] = [await opened(), await opened()];
  for (const entry of [said(1), said(4)]) one.add(entry);
  for (const entry of [photo, said(2)]) other.add(entry);
  one.remove([said(1)]);
  await expectStored("ann", [{ id: "id998" }, { id: "id997" }, { id: "id996" }]);
  const stored = (await opened()).find(photo.id);
  expect(stored?.kind === "photo" && [...new Uint8Array(stored.bytes)]).toEqual([1, 2, 3]);
});

test("a verdict survives a reload, and its entry no longer waits", async () => {
  const queue = await opened();
  queue.add(photo);
  queue.setVerdict(photo.id, { counted: false, text: "No." });
  await expectStored("ann", [{ verdict: { text: "No." } }]);
  expect((await opened()).waiting.value).toEqual([]);
});

test("leaving deletes one seat's entries and not another's", async () => {
  const [ann, bob] = [await opened("ann"), await opened("bob")];
  ann.add(said(1));
  bob.add(said(2));
  ann.clear();
  await expectStored("ann", []);
  await expectStored("bob", [{ id: "id998" }]);
});

test("an abandoned seat's entries are deleted after two weeks", async () => {
  (await opened("ann")).add({ ...said(1), stamp: { sureMs: 1, calendarMs: Date.now() - 15 * 24 * 3600_000 } });
  await expectStored("ann", [{}]);
  await opened("bob");
  await expectStored("ann", []);
});

test("past one kind's limit a new entry is refused, and the others still have room", async () => {
  const queue = await opened();
  for (let count = 0; count < MAX_WAITING.chat; count++) queue.add(said(10 + count));
  expect([queue.add(said(99)), queue.add(photo)]).toEqual([false, true]);
  expect(describeEntries(queue.waiting.value)).toBe("1 photo, 20 messages");
});

test("where IndexedDB is refused, the queue works in memory and says so", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const queue = await opened();
  expect([queue.add(said(1)), queue.waiting.value.length, queue.loaded.value, queue.durable.value]).toEqual([
    true,
    1,
    true,
    false,
  ]);
});

test("a database that never opens holds nothing up", () => {
  vi.useFakeTimers();
  vi.stubGlobal("indexedDB", { open: () => new IDBOpenDBRequest() });
  const queue = new Queue();
  queue.open("ann");
  vi.advanceTimersByTime(LOAD_TIMEOUT_MS);
  expect([queue.loaded.value, queue.durable.value]).toEqual([true, false]);
});
