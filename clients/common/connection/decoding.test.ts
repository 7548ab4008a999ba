import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { applyChanges } from "./changes";
import { decodeMessage } from "./decoding";

test("a __proto__ key is decoded as an ordinary key that later changes can edit", () => {
  const state = decodeMessage(encode(JSON.parse('{"__proto__": {"it": true}, "ninechars": 1}'))) as object;
  expect(Object.values(state)).toEqual([{ it: true }, 1]);
  expect(state).toHaveProperty("ninechars", 1);
  expect("it" in state).toBe(false);
  expect(Object.values(applyChanges(state, ["__proto__", 2]))).toEqual([2, 1]);
});
