import { expect, test } from "vitest";
import { applyChanges } from "./changes";
import examples from "./changes.examples.json";

test.each(examples as [object, unknown[], object][])("the server's changes rebuild snapshot %#", (old, edits, now) => {
  const before = structuredClone(old);
  expect(applyChanges(old, edits)).toEqual(now);
  expect(old).toEqual(before);
});
