import { expect, test } from "vitest";
import { SnapshotDecoder } from "./snapshots";
import examples from "./snapshots.examples.json";

test("the server's rows rebuild each snapshot in turn", () => {
  const decoder = new SnapshotDecoder(examples.first);
  const rebuilt = examples.steps.map(({ edits }) => decoder.apply(edits));
  expect(rebuilt).toEqual(examples.steps.map(({ snapshot }) => snapshot));
});
