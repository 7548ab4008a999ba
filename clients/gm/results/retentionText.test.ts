import { expect, test } from "vitest";
import { whatIsKept } from "./retentionText";

const usual = { journal: true, keepDays: 0, idleMinutes: 60 };
const said = (changes: Partial<typeof usual>, keepUntil: string | null = null) =>
  whatIsKept({ keeping: { ...usual, ...changes }, keepUntil });

test("by default everything goes with an idle session", () => {
  expect(said({})).toBe(
    "Names, chat and where everyone went stay on the server until this session has been idle for 1 hour.",
  );
});

test("the operator's settings and the host's own date are each told", () => {
  expect(said({ keepDays: 30, idleMinutes: 90 })).toMatch(/90 minutes; finished games stay for 30 days more\.$/);
  expect(said({ journal: false })).toContain("in the server's memory");
  expect(said({}, "2030-06-15T12:00:00Z")).toMatch(/1 hour, and at least until .*15/);
});
