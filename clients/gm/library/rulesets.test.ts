import { expect, test } from "vitest";
import { idFor } from "./rulesets";

test.each([
  ["Hunt at St Mary's Park", "hunt_at_st_marys_park"],
  ["  Zürich: Tag! ", "zurich_tag"],
  ["my_tag", "my_tag"],
  ["3rd Scouts", "game_3rd_scouts"],
  ["../../etc", "etc"],
])("%s gets the id %s", (name, id) => expect(idFor(name)).toBe(id));

test("names that plain letters cannot tell apart still get ids of their own", () => {
  const long = "a".repeat(80);
  const ids = ["公園", "森", "Tag 公園", "Tag 森", "🌳", `${long}1`, `${long}2`].map(idFor);
  expect(new Set(ids).size).toBe(ids.length);
  for (const id of ids) expect(id).toMatch(/^[a-z][a-z0-9_]{0,59}$/);
});
