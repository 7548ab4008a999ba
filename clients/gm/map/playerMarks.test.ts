import { expect, test } from "vitest";
import { rarestMarks } from "./playerMarks";

test("a player is marked by the rarest thing true of them, and not by what is true of most", () => {
  const states = [
    { alive: true, jailed: true, carrier: true },
    { alive: true, jailed: true, carrier: false },
    { alive: true, jailed: false, carrier: false },
    { alive: false, jailed: false, carrier: false },
  ];
  const marks = rarestMarks(
    {},
    states.map((state, index) => ({ id: `p${index}`, state })),
  );
  expect([...marks.values()]).toEqual(["carrier", "jailed", undefined, undefined]);
});
