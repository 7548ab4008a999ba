/** Works out whether an open form still applies, since the game goes on while it is open. */

import { stepKey, turnKey } from "../../common/game/turns";
import type { Offer, Param, World } from "../../common/wire";

export interface OpenedForm {
  offer: Offer;
  targetId?: string;
  /** The snapshot at the time that the form opened. */
  world: World;
}

export interface FormStatus {
  /** `waiting`: briefly not offered, as when the GPS drifts. `over`: the step that offered the action has ended. */
  status: "offered" | "waiting" | "over";
  /** Undefined while the snapshot does not list the verb's params. */
  params?: Param[];
  /** While it is `waiting`: why, if the game says. */
  reason?: string;
  targetId?: string;
  /** Identifies the target and the turn. When it changes, the form's choices are reset. */
  contextKey: string;
}

export function formStatusOf({ offer: { verb, target }, targetId, world: then }: OpenedForm, now: World): FormStatus {
  const offer = now.you.offers.find((one) => one.verb === verb);
  const prospect = now.you.prospects.find((one) => one.verb === verb);
  const listed = offer ?? prospect;
  // A zone action follows the player into another zone, unless the form asks the first zone's challenge.
  const follows = target === "zone" && targetId && !then.zones.find(({ id }) => id === targetId)?.challenge;
  const currentTargetId = follows && offer && !offer.targets.includes(targetId) ? offer.targets[0] : targetId;
  const over = !listed && stepKey(then) !== null && stepKey(now) !== stepKey(then);
  return {
    status: over ? "over" : offer ? "offered" : "waiting",
    params: listed?.params,
    reason: prospect?.reason,
    targetId: currentTargetId,
    contextKey: `${currentTargetId} ${then.you.turn && turnKey(now.you.turn ? now : then)}`,
  };
}
