/** How each player's phone is doing. */

import { formatDistance } from "../../common/format";
import { type GmView, stageOf } from "../../common/game/view";
import type { Tone } from "../../common/ui/Badge";
import type { RosterEntry } from "../../common/world";
import { isOutside } from "../map/playArea";
import { playerOf } from "./players";

export type Trouble = "offline" | "silent" | "no_gps" | "poor_gps" | "outside";

export interface Condition {
  trouble?: Trouble;
  tone: Tone;
  text: string;
}

/** The worst thing about it, or else how good its GPS is. */
export function conditionOf(view: GmView, entry: RosterEntry): Condition {
  if (entry.isBot) return { tone: "plain", text: "bot" };
  // A tracker app goes on reporting from a pocket, with the page closed.
  const tracked = entry.tracker === "heard";
  if (entry.online === false && !tracked) return { trouble: "offline", tone: "danger", text: "offline" };
  // Phones keep their positions to themselves once a game is over, unless everyone is being called back.
  if (stageOf(view) === "ended" && !view.world.recall) return { tone: "plain", text: "online" };
  const player = playerOf(view, entry.id);
  if (!player?.lastFix) return { trouble: "no_gps", tone: "warning", text: "no GPS yet" };
  if (player.stale) return { trouble: "silent", tone: "warning", text: "no signal" };
  const { accuracyMeters } = player.lastFix;
  const source = tracked ? "tracker" : "GPS";
  const gps = accuracyMeters > 0 ? `${source} ±${formatDistance(accuracyMeters)}` : source;
  if (accuracyMeters > view.setup.gps.maxAccuracyMeters)
    return { trouble: "poor_gps", tone: "warning", text: `poor ${gps}` };
  if (isOutside(view.setup, player.lastFix)) return { trouble: "outside", tone: "warning", text: "outside" };
  return { tone: "accent", text: gps };
}
