/** The text that tells a player why an action was refused, or is not yet available. */

import { formatDistance, formatMoment } from "../../common/format";
import { tr } from "../../common/i18n/translate";
import type { Prospect, Refusal } from "../../common/wire";

export function explainRefusal({ code, message, details }: Refusal, targetName?: string): string {
  const { distanceMeters, rangeMeters } = details;
  if (code !== "out_of_range" || typeof distanceMeters !== "number" || typeof rangeMeters !== "number") return message;
  // Rounding must not say "10 m away. Get within 10 m."
  const distance = formatDistance(Math.max(distanceMeters, Math.round(rangeMeters) + 1));
  const advice =
    rangeMeters > 0 ? tr("Get within {range}.", { range: formatDistance(rangeMeters) }) : tr("Get inside it.");
  const fact = targetName
    ? tr("{target} is {distance} away.", { target: targetName, distance })
    : tr("That is {distance} away.", { distance });
  return `${fact} ${advice}`;
}

/** The server words an opening time in the venue's time zone. The phone gives it in its own. */
export function explainJoinRefusal({ code, message, details }: Refusal): string {
  if (code !== "not_open_yet" || typeof details.opensAt !== "string") return message;
  return tr("This game opens {dateAndTime}. Come back to this page then.", {
    dateAndTime: formatMoment(details.opensAt),
  });
}

export function explainProspect(prospect: Prospect, nearestName?: string): string {
  const { code, reason, readyInMs, rangeMeters, scan } = prospect;
  if (reason) return reason;
  switch (code) {
    case "not_eligible":
      return tr("Not just now");
    case "cooldown":
      return readyInMs ? tr("Ready in {seconds} s", { seconds: Math.ceil(readyInMs / 1000) }) : tr("Not ready yet");
    case "busy":
      return tr("Just a moment…");
    case "no_position":
      return scan ? tr("Scan its code") : tr("Waiting for your location");
    case "inventory_full":
      return tr("You cannot carry any more");
    case "no_target":
      if (scan) return tr("Go there, or scan its code");
      if (!rangeMeters)
        return nearestName ? tr("Go to {target}", { target: nearestName }) : tr("Not where you are standing");
      return nearestName
        ? tr("Get within {range} of {target}", { range: formatDistance(rangeMeters), target: nearestName })
        : tr("No target within {range}", { range: formatDistance(rangeMeters) });
  }
}

/**
 * Explains a refused checkpoint code. The server treats an unknown code as none, and its "No target" would puzzle the
 * player.
 */
export function explainCodeRefusal(refusal: Refusal): string {
  return ["wrong_answer", "no_target", "no_position", "bad_target"].includes(refusal.code)
    ? tr("That is not the code you are looking for.")
    : explainRefusal(refusal);
}
