import { expect, test } from "vitest";
import { explainProspect, explainRefusal } from "./refusalText";

const tooFar = (details: Record<string, unknown>) => ({ code: "out_of_range", message: "Too far.", details });

test("a refusal for range names the target and both distances", () => {
  expect(explainRefusal(tooFar({ distanceMeters: 42.8, rangeMeters: 10 }), "Bob")).toBe(
    "Bob is 43 m away. Get within 10 m.",
  );
});

test("just out of range does not read as in range", () => {
  expect(explainRefusal(tooFar({ distanceMeters: 10.2, rangeMeters: 10 }), "Bob")).toBe(
    "Bob is 11 m away. Get within 10 m.",
  );
});

test("a refusal without measurements keeps the server's words", () => {
  expect(explainRefusal(tooFar({}), "Bob")).toBe("Too far.");
});

test("a cooldown never reads as zero", () => {
  expect(explainProspect({ verb: "tag", label: "Tag", code: "cooldown", readyInMs: 200 })).toBe("Ready in 1 s");
});
