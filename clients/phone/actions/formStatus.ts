/** The game goes on while a form is open. */

import { stepKey, turnKey } from "../../common/game/turns";
import type { Offer, Param, World } from "../../common/world";

export interface Opened {
  offer: Offer;
  targetId?: string;
  /** As it was when the form opened. */
  world: World;
}

export interface Standing {
  /** `waiting`: not this instant, as when the GPS wobbles. `over`: the step that offered it has ended. */
  status: "offered" | "waiting" | "over";
  /** Left out while the server lists none. */
  params?: Param[];
  targetId?: string;
  /** Whom and where the answers are for. A choice made on one occasion does not hold on another. */
  occasion: string;
}

export function standingOf({ offer: { verb, target }, targetId, world: then }: Opened, now: World): Standing {
  const offer = now.you.offers.find((one) => one.verb === verb);
  const listed = offer ?? now.you.prospects.find((one) => one.verb === verb);
  // A zone's form is about where one stands, unless it asks that zone's own question.
  const follows = target === "zone" && targetId && !then.zones.find(({ id }) => id === targetId)?.challenge;
  const aimedAt = follows && offer && !offer.targets.includes(targetId) ? offer.targets[0] : targetId;
  const over = !listed && stepKey(then) !== null && stepKey(now) !== stepKey(then);
  return {
    status: over ? "over" : offer ? "offered" : "waiting",
    params: listed?.params,
    targetId: aimedAt,
    occasion: `${aimedAt} ${then.you.turn && turnKey(now.you.turn ? now : then)}`,
  };
}
