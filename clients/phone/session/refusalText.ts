/** The text that tells a player why an action was refused, or is not yet available. */

import { formatDistance, formatMoment } from "../../common/format";
import type { Prospect, Refusal } from "../../common/wire";

export function explainRefusal({ code, message, details }: Refusal, targetName?: string): string {
  const { distanceMeters, rangeMeters } = details;
  if (code !== "out_of_range" || typeof distanceMeters !== "number" || typeof rangeMeters !== "number") return message;
  // Rounding must not say "10 m away. Get within 10 m."
  const distance = formatDistance(Math.max(distanceMeters, Math.round(rangeMeters) + 1));
  const advice = rangeMeters > 0 ? `Get within ${formatDistance(rangeMeters)}.` : "Get inside it.";
  return `${targetName ?? "That"} is ${distance} away. ${advice}`;
}

/** The server words an opening time in the venue's time zone. The phone gives it in its own. */
export function explainJoinRefusal({ code, message, details }: Refusal): string {
  if (code !== "not_open_yet" || typeof details.opensAt !== "string") return message;
  return `This game opens ${formatMoment(details.opensAt)}. Come back to this page then.`;
}

export function explainProspect(prospect: Prospect, nearestName?: string): string {
  const { code, reason, readyInMs, rangeMeters, scan } = prospect;
  if (reason) return reason;
  switch (code) {
    case "not_eligible":
      return "Not just now";
    case "cooldown":
      return readyInMs ? `Ready in ${Math.ceil(readyInMs / 1000)} s` : "Not ready yet";
    case "busy":
      return "Just a moment…";
    case "no_position":
      return scan ? "Scan its code" : "Waiting for your location";
    case "inventory_full":
      return "You cannot carry any more";
    case "no_target":
      if (scan) return "Go there, or scan its code";
      if (!rangeMeters) return nearestName ? `Go to ${nearestName}` : "Not where you are standing";
      return nearestName
        ? `Get within ${formatDistance(rangeMeters)} of ${nearestName}`
        : `No target within ${formatDistance(rangeMeters)}`;
  }
}

/**
 * Explains a refused checkpoint code. The server treats an unknown code as none, and its "No target" would puzzle the
 * player.
 */
export function explainCodeRefusal(refusal: Refusal): string {
  return ["wrong_answer", "no_target", "no_position", "bad_target"].includes(refusal.code)
    ? "That is not the code you are looking for."
    : explainRefusal(refusal);
}
