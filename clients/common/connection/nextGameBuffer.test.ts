import { expect, test } from "vitest";
import { NextGameBuffer } from "./nextGameBuffer";

/** For each message, such as "setup 2", the types of those that are handled when it arrives. */
function handled(...messages: string[]): string[] {
  const buffer = new NextGameBuffer();
  return messages.map((words) => {
    const [type = "", number] = words.split(" ");
    const taken = buffer.take({ type, setup: { gameNumber: Number(number) } });
    return taken.map((message) => message.type).join(" ");
  });
}

test("a new game's setup, roster and log wait for its snapshot, and an alert does not", () => {
  expect(handled("welcome 1", "setup 2", "roster", "alert", "log", "world", "roster")).toEqual([
    ...["welcome", "", "", "alert", ""],
    ...["setup roster log world", "roster"],
  ]);
});

test("a change to the present game's setup does not wait", () => {
  expect(handled("welcome 1", "setup 1", "setup 2", "world", "setup 2")).toEqual([
    ...["welcome", "setup", ""],
    ...["setup world", "setup"],
  ]);
});

test("a welcome replaces what was waiting", () => {
  expect(handled("welcome 1", "setup 2", "welcome 3", "world")).toEqual(["welcome", "", "welcome", "world"]);
});
