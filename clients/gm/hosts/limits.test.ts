import { expect, test } from "vitest";
import { fieldText, limitsFrom } from "./limits";

test("an untouched limit is left out, an emptied one is removed, and zero is a limit", () => {
  expect(limitsFrom({ sessions: "0", players: "", savedBytes: "1.5" })).toEqual({
    sessions: 0,
    players: null,
    savedBytes: 1_572_864,
  });
});

test("a limit is shown in its field's unit", () => {
  expect([fieldText(null, 1), fieldText(0, 1), fieldText(1_572_864, 2 ** 20)]).toEqual(["", "0", "1.5"]);
});
