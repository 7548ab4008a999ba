import { expect, test } from "vitest";
import type { VenueZone } from "../../../common/wire";
import { formOf, problemWith, saveCommand, saveCommands } from "./zoneForm";

const oak: VenueZone = {
  id: "oak",
  name: "Oak",
  tags: ["checkpoint"],
  placement: null,
  areaSquareMeters: 0,
  removable: true,
  redrawn: false,
  parentId: "park",
  checkpoint: { role: "control", radius: 20, points: 5 },
  challenge: { prompt: "Which bird?", answers: ["crow"], choices: ["Owl", "Crow"], attempts: 2, qr: false, code: null },
};
const form = formOf(oak);

test("a choice is ticked though its answer is spelt otherwise", () => {
  expect(form.choices.map(({ right }) => right)).toEqual([false, true]);
});

test("only the changed fields of a checkpoint are sent", () => {
  expect(saveCommand(oak, { ...form, points: "", hint: " Black " })).toEqual({
    type: "set_checkpoint",
    zoneId: "oak",
    points: null,
    challenge: { hint: "Black" },
  });
});

test("another task empties the fields that it does not use", () => {
  expect(saveCommand(oak, { ...form, task: "number", lines: "12", tolerance: "0,5" })).toMatchObject({
    challenge: { answers: ["12"], choices: [], tolerance: 0.5 },
  });
  expect(saveCommand({ ...oak, checkpoint: undefined }, { ...form, task: "visit" })).toMatchObject({
    type: "set_zone",
    challenge: null,
  });
});

test("a question that nobody could answer is not saved", () => {
  const unticked = form.choices.map(({ text }) => ({ text, right: false }));
  expect(problemWith(form)).toBeNull();
  expect(problemWith({ ...form, choices: unticked })).toMatch("Tick");
  expect(problemWith({ ...form, task: "text", lines: " \n" })).toMatch("Give an answer");
  expect(problemWith({ ...form, task: "number", tolerance: "some" })).toMatch("tolerance");
});

test("a repeated control is renamed at each visit, and given points at one", () => {
  const at = (id: string, lat: number) => ({ ...oak, id, placement: { lat, lng: 0, rotationDegrees: 0, scale: 1 } });
  const [first, again, namesake] = [at("first", 51), at("again", 51), at("namesake", 52)];
  const commands = saveCommands(first, { ...form, name: "Elm", points: "9" }, [first, again, namesake]);
  expect(commands).toEqual([
    { type: "set_checkpoint", zoneId: "first", name: "Elm", points: 9, challenge: {} },
    { type: "set_checkpoint", zoneId: "again", name: "Elm" },
  ]);
});
