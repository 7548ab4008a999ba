import { expect, test } from "vitest";
import type { Offer, World } from "../../common/world";
import { standingOf } from "./formStatus";

const build: Offer = { verb: "build", label: "Build", target: "zone", targets: ["north"] };

function worldOf(offers: Offer[], turn: { id: string; step: string } | null, zones: object[] = []): World {
  return { round: { number: 1 }, zones, you: { offers, prospects: [], turn } } as unknown as World;
}

const building = { id: "red", step: "build" };
const opened = { offer: build, targetId: "north", world: worldOf([build], building) };
const { occasion } = standingOf(opened, opened.world);

test("a form waits while its verb is away within the step, and is over once the step is", () => {
  expect(standingOf(opened, worldOf([], building))).toMatchObject({ status: "waiting", occasion });
  expect(standingOf(opened, worldOf([], { ...building, step: "pay" })).status).toBe("over");
  expect(standingOf(opened, worldOf([], null)).status).toBe("over");
});

test("a form asks what the server asks now, whether of an offer or a prospect", () => {
  const params = [{ id: "tile" }] as Offer["params"];
  expect(standingOf(opened, worldOf([{ ...build, params }], building)).params).toBe(params);
  const dimmed = worldOf([], building);
  dimmed.you.prospects = [{ verb: "build", label: "Build", code: "busy", params }];
  expect(standingOf(opened, dimmed)).toMatchObject({ status: "waiting", params });
});

test("the form of a verb that is free at all times outlasts a turn's end and a turn's start", () => {
  expect(standingOf(opened, worldOf([build], null))).toMatchObject({ status: "offered", occasion });
  const early = { ...opened, world: worldOf([build], null) };
  expect(standingOf(early, worldOf([], building))).toMatchObject({
    status: "waiting",
    occasion: standingOf(early, early.world).occasion,
  });
});

test("the same verb in the turn of another entity is another occasion", () => {
  expect(standingOf(opened, worldOf([build], { ...building, id: "blue" })).occasion).not.toBe(occasion);
});

test("a form follows its player into the next zone, but stays with a question's zone and with a person", () => {
  const moved = worldOf([{ ...build, targets: ["south"] }], building);
  expect(standingOf(opened, moved).targetId).toBe("south");
  expect(standingOf(opened, moved).occasion).not.toBe(occasion);
  const asked = worldOf([build], building, [{ id: "north", challenge: "answer" }]);
  expect(standingOf({ ...opened, world: asked }, moved).targetId).toBe("north");
  expect(standingOf({ ...opened, offer: { ...build, target: "player" } }, moved).targetId).toBe("north");
});
