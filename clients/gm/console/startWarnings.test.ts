import { beforeEach, expect, test } from "vitest";
import type { GmView } from "../../common/game/view";
import type { MapPoint, MapZone } from "../../common/wire";
import { setLastMap } from "../evening/lastMap";
import { moved } from "../venue/geometry/ellipsoid";
import { startWarnings } from "./startWarnings";

const at = (east: number, north: number) => moved({ lat: 51.5, lng: -0.16 }, { east, north });

function zone(name: string, east: number, width: number, height = width): MapZone {
  const [left, right, top] = [east - width / 2, east + width / 2, height / 2];
  const shape = [[[at(left, -top), at(right, -top), at(right, top), at(left, top)]]];
  return { id: name, name, color: "", playArea: name === "Park", blocked: name === "Road", shape };
}

const PARK = zone("Park", 0, 200, 100);

function lobby({ zones = [PARK], points = [] as MapPoint[], teamChoice = false, gameNumber = 2, code = "ABCD" }) {
  const teams = ["Runners", "Hunters"].map((name) => ({ id: name, name }));
  const placement = { ...at(0, 0), rotationDegrees: 0, scale: 1 };
  return {
    setup: {
      venue: { misfits: [] as string[] },
      code,
      gameNumber,
      teams,
      teamChoice,
      placement,
      map: { zones, points },
    },
    roster: [{ id: "bot", name: "Bot", teamId: "Runners", isBot: true }],
  } as GmView;
}

const warnings = (view: GmView) => startWarnings(view).map(({ text }) => text);

beforeEach(() => setLastMap(null));

test("zones and points outside the play area are named", () => {
  const points = [
    { id: "gate", name: "Gate", position: at(0, 60) },
    { id: "oak", name: "Oak", position: at(0, 40) },
  ];
  expect(warnings(lobby({ zones: [PARK, zone("Jail", 150, 30), zone("Base", 50, 30)], points }))).toEqual([
    "Outside the play area: Jail and Gate",
  ]);
});

test.each([
  ["astride the boundary", zone("Jail", 110, 30)],
  ["round the whole park", zone("Storm", 0, 900)],
  ["right across the park", zone("River", 0, 10, 400)],
  ["with the park's own outline", zone("Field", 0, 200, 100)],
  ["that nobody may enter", zone("Road", 150, 30)],
])("a zone %s raises no warning", (_, other) => {
  expect(warnings(lobby({ zones: [PARK, other] }))).toEqual([]);
});

test("an empty team matters only where people choose their teams", () => {
  expect(warnings(lobby({ teamChoice: true }))).toEqual(["Nobody in Hunters"]);
  expect(warnings(lobby({ teamChoice: false }))).toEqual([]);
});

test("the lobby after a change of map gives the new one's size, and no other lobby does", () => {
  const last = zone("Park", 0, 60);
  setLastMap({ code: "ABCD", gameNumber: 1, outline: last.shape, offered: true });
  expect(warnings(lobby({}))).toEqual(["Check the new map: 200 × 100 m"]);
  for (const other of [{ zones: [last] }, { gameNumber: 3 }, { code: "WXYZ" }]) {
    expect(warnings(lobby(other))).toEqual([]);
  }
});
