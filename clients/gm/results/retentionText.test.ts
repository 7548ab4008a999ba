import { expect, test } from "vitest";
import { retentionText } from "./retentionText";

const usual = { journal: true, keepDays: 0, idleMinutes: 60 };
const said = (changes: Partial<typeof usual>, keepUntil: string | null = null) =>
  retentionText({ keeping: { ...usual, ...changes }, keepUntil, keptUntil: keepUntil }, "ended");

test("by default the text says that data is kept until the session is idle", () => {
  expect(said({})).toBe(
    "Names, chat and where everyone went stay on the server until this session has been idle for 1 hour.",
  );
});

test("the text gives the operator's settings and the host's date", () => {
  expect(said({ keepDays: 30, idleMinutes: 90 })).toMatch(/90 minutes\. Finished games stay for 30 days more\.$/);
  expect(said({ journal: false })).toContain("in the server's memory");
  expect(said({}, "2030-06-15T12:00:00Z")).toMatch(/1 hour\. They stay at least until .*15/);
});

test("a game under way is said to be kept until it ends, and a lobby until after its set start", () => {
  const group = { keeping: usual, keepUntil: null, keptUntil: "2030-06-15T12:00:00Z", resultsDays: 7 };
  expect(retentionText(group, "running")).toMatch(/until the game has ended and .* 1 hour\. .* 7 days\. .* go on .*15/);
  expect(retentionText(group, "lobby")).toMatch(/1 hour\. They stay at least until .*15/);
});

test("the host of a short game is told what leaving it unattended keeps, and how to delete it", () => {
  const group = { keeping: usual, keepUntil: null, keptUntil: "2030-06-15T12:00:00Z", unattendedDays: 7 };
  expect(retentionText(group, "running")).toMatch(/is idle, they stay for 7 days more\. .* go on .*15.* Closing/);
});
