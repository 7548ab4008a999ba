import { afterEach, expect, test } from "vitest";
import { moved, type Offset } from "../../common/geo";
import { units } from "../../common/units";
import { Directions, MIN_BETWEEN_MS, spokenDistance } from "./directions";

const at = ({ east = 0, north = 0 }: Partial<Offset>) => moved({ lat: 47, lng: 8 }, { east, north });
type Path = (second: number) => Partial<Offset>;

function heard(seconds: number, player: Path, destination: Path): string[] {
  const directions = new Directions();
  return Array.from({ length: seconds }, (_, second) => {
    directions.follow(second * 1000, at(player(second)), at(destination(second)));
    return directions.next(second * 1000);
  }).filter((line) => line !== null);
}

afterEach(() => {
  units.value = "metric";
});

test("a runner hears the way more often as they get near, and hears that they have arrived once", () => {
  const run: Path = (second) => ({ north: Math.min(400, second * 3) });
  expect(heard(300, run, () => ({ north: 400 }))).toEqual([
    "400 metres north.",
    "250 metres north, straight ahead.",
    "170 metres north, straight ahead.",
    "110 metres north, straight ahead.",
    "80 metres north, straight ahead.",
    "40 metres north, straight ahead.",
    "Very close.",
  ]);
});

test.each([100, 20, 15, 5])("standing %i m away while the GPS wanders is nearly silent", (north) => {
  const wander: Path = (second) => ({ east: 10 * Math.sin(second / 7), north: 10 * Math.sin(second / 11) });
  expect(heard(600, wander, () => ({ north })).length).toBeLessThanOrEqual(2);
});

test.each([
  [{ east: 3 }, "to your left"],
  [{ east: -3 }, "to your right"],
  [{ north: -3 }, "behind you"],
])(
  "going %o a second with the destination far to the north, it is %s",
  ({ east = 0, north = 0 }: Partial<Offset>, side) => {
    const run: Path = (second) => ({ east: east * second, north: north * second });
    expect(heard(61, run, () => ({ north: 2000 }))[1]).toContain(side);
  },
);

test("a destination that keeps flipping between two players is not announced at each flip", () => {
  const lines = heard(
    60,
    () => ({}),
    (second) => ({ east: second % 2 ? 50 : -50 }),
  );
  expect(lines).toHaveLength(60_000 / MIN_BETWEEN_MS);
});

test("distances are rounded, in the player's units", () => {
  expect([17, 234, 980, 1440].map(spokenDistance)).toEqual([
    "20 metres",
    "250 metres",
    "1 kilometre",
    "1.4 kilometres",
  ]);
  units.value = "imperial";
  expect([17, 400, 3300].map(spokenDistance)).toEqual(["60 feet", "1300 feet", "2.1 miles"]);
});
