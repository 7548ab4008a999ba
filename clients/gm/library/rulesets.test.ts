import { expect, test } from "vitest";
import { freeName, idFor, withName } from "./rulesets";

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

test.each([
  ["# Mine\nname: Tag\nmap:\n  zones: [{name: Oak}]\n", '# Mine\nname: "A: $& B"\nmap:\n  zones: [{name: Oak}]\n'],
  ["name: >\n  Long\n  name\nminPlayers: 2\n", 'name: "A: $& B"\nminPlayers: 2\n'],
  ["extends: tag\nteams:\n  - name: Red\n", 'name: "A: $& B"\nextends: tag\nteams:\n  - name: Red\n'],
  ['{"name": "Tag", "minPlayers": 2}', '{"name": "A: $& B", "minPlayers": 2}'],
])("a copy of %j gets its new name", (source, renamed) => {
  expect(withName(source, "A: $& B")).toBe(renamed);
});

test("a free name skips taken names and taken ids", () => {
  const cards = [
    { id: "x", name: "Lake 2" },
    { id: "lake_3", name: "Pond" },
  ];
  expect(freeName("Lake", cards)).toBe("Lake 4");
});
