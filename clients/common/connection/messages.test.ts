import { expect, test } from "vitest";
import { MessageDecoder } from "./messages";
import examples from "./messages.examples.json";

const withBytes = (_: string, value: { bytes?: number[] } | null) =>
  value?.bytes ? Uint8Array.from(value.bytes) : value;

test("the server's short forms give each whole message in turn", () => {
  const steps: { sent: unknown; means?: unknown }[] = JSON.parse(JSON.stringify(examples), withBytes);
  const decoder = new MessageDecoder();
  const expanded = steps.map(({ sent }) => decoder.expand(structuredClone(sent)));
  expect(expanded).toEqual(steps.map(({ sent, means }) => means ?? sent));
});
