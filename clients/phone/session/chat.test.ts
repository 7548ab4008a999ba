import { expect, test, vi } from "vitest";
import type { ChatMessage } from "../../common/wire";
import { DeviceClock } from "../queue/deviceClock";
import { MAX_WAITING } from "../queue/entries";
import { Queue } from "../queue/queue";
import { Chat, MAX_MESSAGES } from "./chat";

const newChat = (send: () => void) => new Chat(new Queue(), new DeviceClock(), send);

const said = (number: number, from: string): ChatMessage => ({
  number,
  from,
  name: from,
  text: "hi",
  channel: "all",
  sentAt: 0,
});

test("only other people's new messages are unread", () => {
  const chat = newChat(() => {});
  chat.resume("ZOOT", "p1");
  chat.receive(said(1, "p2"));
  chat.markRead();
  for (const message of [said(2, "p1"), said(3, "gm"), said(3, "gm")]) chat.receive(message);
  expect(chat.unread.value).toBe(1);
});

test("an unanswered message is sent again with the same id", () => {
  const send = vi.fn();
  const chat = newChat(send);
  chat.sendText("taken", "all");
  chat.sendText("lost", "team");
  chat.settle(send.mock.calls[0]?.[0].id);
  chat.resend();
  expect(send.mock.calls.slice(2)).toMatchObject([send.mock.calls[1]]);
});

test("received and unsent messages are both capped", () => {
  const chat = newChat(() => {});
  for (let number = 0; number <= MAX_MESSAGES; number++) chat.receive(said(number, "p2"));
  expect(chat.messages.value[0]?.number).toBe(1);
  for (let count = 0; count < MAX_WAITING.chat; count++) chat.sendText("hi", "all");
  expect(chat.sendText("one more", "all")).toBe(false);
});

test("a throttled message is kept and sent again, and one that is refused for good is not", () => {
  vi.useFakeTimers();
  const send = vi.fn();
  const chat = newChat(send);
  chat.sendText("first", "team");
  chat.sendText("second", "all");
  const [first, second] = chat.unsent.value;
  chat.settle(first?.id, { code: "not_eligible", message: "", details: {} });
  chat.settle(second?.id, { code: "throttled", message: "", details: { retryAfterMs: 5000 } });
  vi.advanceTimersByTime(5000);
  expect(send.mock.calls.slice(2)).toMatchObject([[{ text: "second", ageMs: 5000 }]]);
  vi.useRealTimers();
});
