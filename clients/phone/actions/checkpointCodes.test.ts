import { expect, test } from "vitest";
import type { Offer, Prospect } from "../../common/wire";
import { codeIn, verbForCode } from "./checkpointCodes";

test("a code is read from its link or by itself, and a poster's link is no code", () => {
  const texts = [
    "https://example.org/#scan=A%20B",
    " K7QX ",
    "https://example.org/j/ZOOT#invite=x",
    "https://example.org",
  ];
  expect(texts.map((text) => codeIn(text))).toEqual(["A B", "K7QX", null, null]);
});

test("a code goes to the verb that takes one, not to another that is offered here", () => {
  const rest: Offer = { verb: "rest", label: "Rest", target: "zone", targets: ["camp"] };
  const checkInProspect: Prospect = { verb: "check_in", label: "Check in", code: "no_target", scan: true };
  expect(verbForCode({ offers: [rest], prospects: [checkInProspect] }, ["oak"])).toBe("check_in");
  expect(verbForCode({ offers: [rest], prospects: [] }, ["camp"])).toBe("rest");
  expect(verbForCode({ offers: [rest], prospects: [] }, [])).toBeNull();
});
