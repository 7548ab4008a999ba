import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Late, LateAckMessage, Refusal } from "../../common/wire";
import { DeviceClock } from "./deviceClock";
import { Queue } from "./queue";
import { ANSWER_TIMEOUT_MS, MAX_PHOTO_FAILURES, Uploader } from "./uploader";
import { RETRY_MS } from "./verdicts";

const GAME = { gameNumber: 1, latePlay: true };
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function phone() {
  const [queue, clock, sent] = [new Queue(), new DeviceClock(), [] as Late[]];
  const sendPhoto = vi.fn(async (): Promise<Refusal | null> => null);
  const uploader = new Uploader(queue, clock, {
    send: (late) => sent.push(late),
    sendPhoto,
    onVerdict() {},
    onCaughtUp() {},
  });
  const common = (id: string) => ({ id, stamp: clock.stamp(), gameNumber: 1 });
  return {
    queue,
    uploader,
    sent,
    sendPhoto,
    fix: (lat: number) => uploader.add({ ...common(`fix${lat}`), kind: "fix", position: { lat, lng: 0 } }),
    answer: (answer: string, title: string) =>
      uploader.add({
        ...common(answer),
        kind: "action",
        actionId: "check_in",
        payload: { answer },
        title,
        ordered: true,
      }),
    photo: () =>
      uploader.add({ ...common("photo"), kind: "photo", zoneId: "oak", title: "Oak", bytes: new ArrayBuffer(1) }),
    ack(reply: Partial<LateAckMessage> = {}) {
      const id = sent.at(-1)?.id ?? "";
      uploader.receive(id, { type: "late_ack", id, refused: [], ...reply });
      return pass();
    },
    verdicts: () => queue.entries.value.map(({ verdict }) => verdict?.text),
  };
}

test("a backlog goes oldest first, one batch at a time, and nothing goes live until it is through", async () => {
  const { uploader, sent, fix, ack, queue } = phone();
  for (let lat = 0; lat < 250; lat++) {
    fix(lat);
    vi.advanceTimersByTime(2000);
  }
  uploader.catchUp(GAME);
  expect(sent).toMatchObject([{ more: true, entries: { length: 200, 0: { ageMs: 500_000, position: { lat: 0 } } } }]);
  fix(250);
  await ack({ waitMs: 700 });
  await pass(699);
  expect([sent.length, uploader.caughtUp.value]).toEqual([1, false]);
  await pass(1);
  expect(sent[1]).toMatchObject({ more: false, entries: { length: 51, 50: { ageMs: 700 } } });
  await ack();
  expect([sent.length, uploader.caughtUp.value, queue.entries.value]).toEqual([2, true, []]);
});

test("a batch with no answer is sent again under the same id, on the same socket or the next", async () => {
  const { uploader, sent, answer } = phone();
  answer("oak", "Trees");
  uploader.catchUp(GAME);
  await pass(ANSWER_TIMEOUT_MS + RETRY_MS);
  uploader.stop();
  uploader.catchUp(GAME);
  await pass();
  expect(sent.map(({ id, entries }) => [id, entries[0]?.action?.id])).toEqual(Array(3).fill(["late oak", "oak"]));
});

test("a live fix is kept until a pong proves that it arrived", async () => {
  const { uploader, sent, fix } = phone();
  uploader.catchUp(GAME);
  expect(sent).toMatchObject([{ entries: [], more: false }]);
  fix(1);
  await pass(4000);
  uploader.pinged();
  fix(2);
  await pass(4000);
  uploader.pinged();
  uploader.ponged();
  uploader.stop();
  uploader.catchUp(GAME);
  expect(sent[1]?.entries).toEqual([{ ageMs: 4000, position: { lat: 2, lng: 0 } }]);
});

test("a photo goes in its place in the order, and is tried again if the upload fails", async () => {
  const { uploader, sent, fix, photo, ack, sendPhoto, verdicts } = phone();
  fix(1);
  photo();
  fix(2);
  sendPhoto.mockResolvedValueOnce({ code: "unreachable", message: "", details: {} });
  uploader.catchUp(GAME);
  expect(sendPhoto).not.toHaveBeenCalled();
  await ack();
  await pass(RETRY_MS - 1);
  expect(sent).toMatchObject([{ more: true, entries: [{ position: { lat: 1 } }] }]);
  await pass(10);
  expect(sendPhoto).toHaveBeenLastCalledWith(expect.objectContaining({ id: "photo" }), RETRY_MS);
  await ack();
  expect(sent[1]).toMatchObject({ more: false, entries: [{ position: { lat: 2 } }] });
  expect(verdicts()).toEqual(["Oak: your photo was sent."]);
});

test("a photo that never uploads does not keep the phone from going live", async () => {
  const { uploader, photo, sendPhoto, verdicts } = phone();
  photo();
  sendPhoto.mockResolvedValue({ code: "unreachable", message: "", details: {} });
  uploader.catchUp(GAME);
  await pass(MAX_PHOTO_FAILURES * RETRY_MS);
  expect([uploader.caughtUp.value, verdicts()]).toEqual([true, [expect.stringContaining("could not be uploaded")]]);
});

test("after a wrong answer in an ordered hunt, the later ones say why they did not count", async () => {
  const { uploader, answer, ack, verdicts } = phone();
  answer("tree", "One");
  answer("lake", "Two");
  answer("map", "Three");
  uploader.catchUp(GAME);
  await ack({
    refused: [
      { id: "lake", code: "wrong_answer", message: "That is not the answer." },
      { id: "map", code: "bad_target", message: "Ann solved your team's last checkpoint." },
    ],
  });
  expect(verdicts()).toEqual([
    "One: “tree” counted.",
    "Two: “lake” did not count. That is not the answer.",
    expect.stringMatching(/^Three: “map” did not count. The checkpoint before it was not solved/),
  ]);
});

test("what was made in an earlier game is not sent to the next", () => {
  const { uploader, sent, fix, answer, verdicts } = phone();
  fix(1);
  answer("oak", "Trees");
  uploader.catchUp({ gameNumber: 2 });
  expect([sent, uploader.caughtUp.value]).toEqual([[], true]);
  expect(verdicts()).toEqual(["Trees: “oak” did not count. The next game had begun by the time it arrived."]);
});
