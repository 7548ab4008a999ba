import { expect, test } from "vitest";
import { resized } from "./teamRows";

test("added teams are numbered, skipping a name that is in use", () => {
  const rows = [{ name: "Foxes" }, { name: "team 3 " }];
  expect(resized(rows, 4).map(({ name }) => name)).toEqual(["Foxes", "team 3 ", "Team 4", "Team 5"]);
  expect(resized(rows, 1)).toEqual([{ name: "Foxes" }]);
});
