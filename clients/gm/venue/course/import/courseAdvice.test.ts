import { expect, test } from "vitest";
import type { Checkpoint } from "../../../../common/wire";
import { adviceFor, adviceOn } from "./courseAdvice";

const courseOf = (fields: Partial<Checkpoint>) => ({
  checkpoints: [{ name: "Oak", lat: 51.5, lng: 0, question: "Which?", ...fields }],
});

test.each(["oak, oak tree", "grey / gray", "red or crimson", "8 or eight", "Eiche;Stieleiche"])(
  "%s looks like several answers",
  (answer) => expect(adviceOn(courseOf({ answers: [answer] }))).toEqual([expect.stringMatching(/^“Oak”: .* \| /)]),
);

test.each(["1,500", "3/4", "Lord Nelson", "12,5"])("%s is one answer", (answer) =>
  expect(adviceOn(courseOf({ answers: [answer] }))).toEqual([]),
);

test("choices can be guessed unless there are fewer attempts", () => {
  const question = { answers: ["Owl"], choices: ["Owl", "Crow"] };
  const counts = [null, 2, 1].map((attempts) => adviceOn(courseOf({ ...question, attempts })).length);
  expect(counts).toEqual([1, 1, 0]);
});

test("a game says what it does not use", () => {
  const course = courseOf({ answers: ["Owl"], points: 20 });
  expect(adviceFor("quiz_trail", course)).toEqual([]);
  expect(adviceFor("scavenger_hunt", course)).toEqual([expect.stringContaining("does not use the points")]);
  expect(adviceFor("orienteering", course)).toContain("This game asks no questions.");
});
