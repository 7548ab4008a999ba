import type { PhoneView } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { tr } from "../../common/i18n/translate";
import type { Offer, Prospect } from "../../common/wire";
import type { PhoneSession } from "../session/phoneSession";
import { explainProspect } from "../session/refusalText";
import { targetName } from "../session/targets";
import { closeSheet, showSheet } from "../shell/navigation";

/** One action button, made from an offer or a prospect. */
export interface ActionButton {
  verb: string;
  label: string;
  /** The nearest target's name, or why it cannot be done yet. */
  detail?: string;
  ready: boolean;
  /** Nobody is in range, but a press asks someone near whether it was a touch. */
  asks?: boolean;
  /** There are other targets to choose from. */
  hasOthers?: boolean;
  /** The action passes on a step of the turn. */
  passes: boolean;
  press(): void;
}

/** An offer's targets, with only the nearest item of each kind, since those are interchangeable. */
export function distinctTargets({ world }: PhoneView, { targets }: Offer): string[] {
  const items = [...world.items, ...world.you.inventory];
  const sorts = targets.map((id) => items.find((item) => item.id === id)?.kind ?? id);
  return targets.filter((_, index) => sorts.indexOf(sorts[index] as string) === index);
}

/** Whether a press on this target is a close call. */
export function willBeAsked({ closeCalls = [] }: Offer, targetId?: string): boolean {
  return closeCalls.some((id) => id === targetId);
}

/** The target zone, if acting there needs an answer, a code or a photo. */
export function challengeOf({ world }: PhoneView, offer: Offer, targetId?: string) {
  const zone =
    offer.target === "zone" && offer.challenge !== false ? world.zones.find(({ id }) => id === targetId) : undefined;
  return zone?.challenge ? zone : undefined;
}

/** Sends an offer's action, or opens its form if there is something to fill in. */
export function takeOffer(phone: PhoneSession, view: PhoneView, offer: Offer, targetId?: string): void {
  const zone = challengeOf(view, offer, targetId);
  if (zone?.challenge === "photo") {
    showSheet({ kind: "photo", offer, zone });
  } else if (offer.params?.length || offer.prompt || offer.byCode || zone) {
    showSheet({ kind: "form", offer, targetId });
  } else {
    closeSheet();
    phone.actions.press(offer.verb, { targetId });
  }
}

const SAME_SPOT_METERS = 1;

/**
 * The target to name on a prospect's button. The server's `nearestId` uses only public facts, so it may not be a valid
 * target, and an assassin must not be sent after a bystander. A player is therefore named only when the objective
 * points at them too.
 */
function likelyTarget({ world }: PhoneView, { nearestId }: Prospect): string | undefined {
  const player = world.players.find(({ id }) => id === nearestId);
  if (!player) return nearestId;
  const goal = world.you.objective?.navigation?.position;
  return goal && distanceMeters(goal, player.position) < SAME_SPOT_METERS ? nearestId : undefined;
}

/** Only verbs on players and on items have a range, and one on items is listed only with an item in sight. */
function targetsPlayers({ world }: PhoneView, { rangeMeters, nearestId }: Prospect): boolean {
  return rangeMeters !== undefined && !world.items.some(({ id }) => id === nearestId);
}

function tryAnyway(
  phone: PhoneSession,
  view: PhoneView,
  prospect: Prospect,
  targetId: string | undefined,
  why: string,
): void {
  const { verb, label, code, nearestId, params, scan } = prospect;
  const onPlayer = targetsPlayers(view, prospect);
  if (scan && (code === "no_target" || code === "no_position")) {
    showSheet({ kind: "form", offer: { verb, label, target: "zone", targets: [], params } });
  } else if ((nearestId || onPlayer) && !params) {
    // The snapshot is up to a second old, so the try may succeed. If not, its refusal gives the distance.
    phone.actions.press(verb, { targetId });
  } else if (onPlayer && code === "no_target") {
    showSheet({ kind: "form", offer: { verb, label, target: "player", targets: [], params }, targetId });
  } else {
    phone.notifications.error(why);
  }
}

/** The action buttons: the snapshot's offers, then its prospects. Only the server decides what is allowed. */
export function actionButtonsOf(phone: PhoneSession): ActionButton[] {
  const view = phone.view.value;
  if (!view) return [];
  const { id, offers, prospects, claims, holds = [] } = view.world.you;
  const ownHold = holds.find(({ initiatorId, pressed }) => pressed && initiatorId === id);
  // In a game without rounds, "pass" is an ordinary verb, as in passing a bomb.
  const passes = (verb: string) => verb === "pass" && Boolean(view.world.round);
  return [
    ...offers.map((offer) => {
      const [targetId] = offer.targets;
      const [name, asks] = [targetName(view, targetId), willBeAsked(offer, targetId)];
      const holdTime = offer.holdMs && tr("{seconds} s", { seconds: Math.ceil(offer.holdMs / 1000) });
      return {
        verb: offer.verb,
        label: offer.label,
        detail: offer.byCode
          ? tr("Scan or type their code")
          : asks
            ? tr("{player} will be asked", { player: name ?? "" })
            : [name, holdTime].filter(Boolean).join(" · ") || undefined,
        ready: !asks,
        asks,
        passes: passes(offer.verb),
        hasOthers: distinctTargets(view, offer).length > 1,
        press: () => takeOffer(phone, view, offer, targetId),
      };
    }),
    ...prospects.map((prospect) => {
      // A press that names a target would never reach the hidden player who was touched.
      const asks = prospect.code === "no_target" && Boolean(prospect.mayAskUnseen);
      const targetId = prospect.mayAskUnseen ? undefined : likelyTarget(view, prospect);
      const why =
        prospect.code === "busy" && ownHold
          ? ownHold.verb === prospect.verb
            ? tr("Under way")
            : tr("After “{action}”", { action: ownHold.label })
          : explainProspect(prospect, targetName(view, targetId));
      const isAsking = claims.some(({ verb, initiatorId }) => verb === prospect.verb && initiatorId === id);
      const canRetry = isAsking && prospect.code === "no_target";
      const detail = asks ? tr("Touch someone, then press") : canRetry ? tr("Get closer, and press again") : why;
      return {
        verb: prospect.verb,
        label: prospect.label,
        detail,
        ready: false,
        asks,
        passes: passes(prospect.verb),
        press: () => tryAnyway(phone, view, prospect, targetId, detail),
      };
    }),
  ];
}
