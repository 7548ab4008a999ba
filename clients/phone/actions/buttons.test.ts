import { beforeEach, expect, test, vi } from "vitest";
import type { Offer, Prospect } from "../../common/wire";
import type { PhoneSession } from "../session/phoneSession";
import { closeSheet, sheet } from "../shell/navigation";
import { type ActionButton, actionButtonsOf } from "./buttons";

const TAG = { verb: "tag", label: "Tag" };
const NOBODY_NEAR: Prospect = { ...TAG, code: "no_target", rangeMeters: 10 };
const AT = { lat: 0, lng: 0 };
const press = vi.fn();
const error = vi.fn();

function buttonOf(you: { offers?: Offer[]; prospects?: Prospect[] }): ActionButton {
  const objective = { navigation: { position: AT } };
  const world = {
    you: { id: "ann", inventory: [], offers: [], prospects: [], claims: [], objective, ...you },
    players: [{ id: "bob", position: AT }],
    items: [],
  };
  const view = { world, roster: [{ id: "bob", name: "Bob" }], setup: { map: { zones: [] }, itemTypes: [] } };
  const phone = { view: { value: view }, actions: { press }, notifications: { error } };
  return actionButtonsOf(phone as unknown as PhoneSession)[0] as ActionButton;
}

beforeEach(() => {
  vi.clearAllMocks();
  closeSheet();
});

test("a close call's target is marked, and is pressed like any other", () => {
  const button = buttonOf({ offers: [{ ...TAG, target: "player", targets: ["bob"], closeCalls: ["bob"] }] });
  expect(button).toMatchObject({ detail: "Bob will be asked", asks: true, ready: false });
  button.press();
  expect(press.mock.calls).toEqual([["tag", { targetId: "bob" }]]);
});

test.each([
  ["nobody in sight", {}, undefined],
  ["someone in sight", { nearestId: "bob" }, "bob"],
  ["someone in sight and someone hidden", { nearestId: "bob", mayAskUnseen: true }, undefined],
])("with %s and nobody in range, the server judges the press", (_, hints, targetId) => {
  buttonOf({ prospects: [{ ...NOBODY_NEAR, ...hints }] }).press();
  expect(press.mock.calls).toEqual([["tag", { targetId }]]);
});

test("a verb with a form opens it although nobody seems to be in range", () => {
  buttonOf({ prospects: [{ ...NOBODY_NEAR, params: [] }] }).press();
  expect(sheet.value).toMatchObject({ kind: "form", offer: { verb: "tag" } });
});

test("a verb for a zone that the player is not in is only explained", () => {
  buttonOf({ prospects: [{ ...TAG, code: "no_target" }] }).press();
  expect([press.mock.calls, error.mock.calls]).toEqual([[], [["Not where you are standing"]]]);
});
