import { expect, test, vi } from "vitest";
import { Drafts } from "../../common/device/drafts";
import type { ChatMessage } from "../../common/wire";
import { Chat, MAX_MESSAGES, MAX_UNSENT } from "./chat";

const said = (number: number, from: string): ChatMessage => ({
  number,
  from,
  name: from,
  text: "hi",
  channel: "all",
  sentAt: 0,
});

test("only other people's new messages are unread", () => {
  const chat = new Chat(() => {});
  chat.resume("ZOOT", "p1", new Drafts(expect.getState().currentTestName ?? ""));
  chat.receive(said(1, "p2"));
  chat.markRead();
  for (const message of [said(2, "p1"), said(3, "gm"), said(3, "gm")]) chat.receive(message);
  expect(chat.unread.value).toBe(1);
});

test("an unanswered message is sent again with the same id", () => {
  const send = vi.fn();
  const chat = new Chat(send);
  chat.sendText("taken", "all");
  chat.sendText("lost", "team");
  chat.settle(send.mock.calls[0]?.[0].id);
  chat.resume("ZOOT", "p1", new Drafts(expect.getState().currentTestName ?? ""));
  expect(send.mock.calls.slice(2)).toEqual([send.mock.calls[1]]);
});

test("received and unsent messages are both capped", () => {
  const chat = new Chat(() => {});
  for (let number = 0; number <= MAX_MESSAGES; number++) chat.receive(said(number, "p2"));
  expect(chat.messages.value[0]?.number).toBe(1);
  for (let count = 0; count < MAX_UNSENT; count++) chat.sendText("hi", "all");
  expect(chat.sendText("one more", "all")).toBe(false);
});

test("a message that had no signal is sent after a reload, and then forgotten", () => {
  const open = () => {
    const sent: unknown[] = [];
    const chat = new Chat((message) => sent.push(message));
    chat.resume("ABCD", "p1", new Drafts("seat"));
    return { chat, sent };
  };
  open().chat.sendText("Help me find it", "gm");
  const { chat, sent } = open();
  expect(sent).toMatchObject([{ text: "Help me find it", channel: "gm" }]);
  chat.settle(chat.unsent.value[0]?.id);
  expect(open().sent).toEqual([]);
});
