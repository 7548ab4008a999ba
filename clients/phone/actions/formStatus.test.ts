import { expect, test } from "vitest";
import type { Offer, World } from "../../common/wire";
import { formStatusOf } from "./formStatus";

const build: Offer = { verb: "build", label: "Build", target: "zone", targets: ["north"] };

function worldOf(offers: Offer[], turn: { id: string; step: string } | null, zones: object[] = []): World {
  return { round: { number: 1 }, zones, you: { offers, prospects: [], turn } } as unknown as World;
}

const building = { id: "red", step: "build" };
const opened = { offer: build, targetId: "north", world: worldOf([build], building) };
const { contextKey } = formStatusOf(opened, opened.world);

test("a form waits while its verb is away within the step, and is over once the step is", () => {
  expect(formStatusOf(opened, worldOf([], building))).toMatchObject({ status: "waiting", contextKey });
  expect(formStatusOf(opened, worldOf([], { ...building, step: "pay" })).status).toBe("over");
  expect(formStatusOf(opened, worldOf([], null)).status).toBe("over");
});

test("a form takes its params from the latest offer or prospect", () => {
  const params = [{ id: "tile" }] as Offer["params"];
  expect(formStatusOf(opened, worldOf([{ ...build, params }], building)).params).toBe(params);
  const dimmed = worldOf([], building);
  dimmed.you.prospects = [{ verb: "build", label: "Build", code: "busy", params }];
  expect(formStatusOf(opened, dimmed)).toMatchObject({ status: "waiting", params });
});

test("the form of a verb that is free at all times outlasts a turn's end and a turn's start", () => {
  expect(formStatusOf(opened, worldOf([build], null))).toMatchObject({ status: "offered", contextKey });
  const early = { ...opened, world: worldOf([build], null) };
  expect(formStatusOf(early, worldOf([], building))).toMatchObject({
    status: "waiting",
    contextKey: formStatusOf(early, early.world).contextKey,
  });
});

test("the context key changes when the verb is offered in another entity's turn", () => {
  expect(formStatusOf(opened, worldOf([build], { ...building, id: "blue" })).contextKey).not.toBe(contextKey);
});

test("a form follows its player into the next zone, but stays with a question's zone and with a person", () => {
  const moved = worldOf([{ ...build, targets: ["south"] }], building);
  expect(formStatusOf(opened, moved).targetId).toBe("south");
  expect(formStatusOf(opened, moved).contextKey).not.toBe(contextKey);
  const asked = worldOf([build], building, [{ id: "north", challenge: "answer" }]);
  expect(formStatusOf({ ...opened, world: asked }, moved).targetId).toBe("north");
  expect(formStatusOf({ ...opened, offer: { ...build, target: "player" } }, moved).targetId).toBe("north");
});
