import { expect, test } from "vitest";
import { MAX_TILE_SECONDS, tilePattern, usableSeconds } from "./tileRules";

const ORIGIN = "https://games.example.org";

test.each([
  ["https://tile.example.org/{z}/{x}/{y}.png", "https://tile.example.org/17/65/43.png", true],
  ["https://tile.example.org/{z}/{x}/{y}.png", "https://tile-example.org/17/65/43.png", false],
  ["https://{s}.example.org/{z}/{x}/{-y}{r}.png?key=a%2Fb", "https://b.example.org/1/2/3@2x.png?key=a%2Fb", true],
  ["//tile.example.org/{z}/{x}/{y}", "https://tile.example.org/1/2/3", true],
  ["/my tiles/{z}/{x}/{y}", `${ORIGIN}/my%20tiles/1/2/3`, true],
  ["/tiles/{z}/{x}/{y}", `${ORIGIN}/api/sessions/ZOOT/pictures/1`, false],
])("the template %s and the address %s match: %s", (template, url, matches) => {
  expect(tilePattern(template, ORIGIN).test(url)).toBe(matches);
});

test.each([
  [null, MAX_TILE_SECONDS],
  ["max-age=60", MAX_TILE_SECONDS],
  ["max-age=60, stale-while-revalidate=5, stale-if-error=600", 660],
  ["max-age=90000, stale-if-error=604800", MAX_TILE_SECONDS],
  ["stale-if-error=0", 0],
  ["No-Store", 0],
  ["no-cache", 0],
  ["max-age=60, must-revalidate", 0],
])("a tile with Cache-Control %s is usable offline for %i seconds", (header, seconds) => {
  expect(usableSeconds(header)).toBe(seconds);
});
