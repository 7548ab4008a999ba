/** The connection and GPS status of each player's phone. */

import { formatDistance } from "../../common/format";
import { type GmView, stageOf } from "../../common/game/view";
import type { Tone } from "../../common/ui/Badge";
import type { RosterEntry } from "../../common/wire";
import { isOutsidePlayArea } from "../map/playArea";
import { playerOf } from "./players";

export type PhoneIssue = "offline" | "silent" | "no_gps" | "poor_gps" | "outside";

export interface PhoneStatus {
  issue?: PhoneIssue;
  tone: Tone;
  text: string;
}

/** The phone's most serious issue or, if it has none, its GPS accuracy. */
export function phoneStatusOf(view: GmView, entry: RosterEntry): PhoneStatus {
  if (entry.isBot) return { tone: "plain", text: "bot" };
  // A tracker app goes on reporting from a pocket, with the page closed.
  const tracked = entry.tracker === "heard";
  if (entry.online === false && !tracked) return { issue: "offline", tone: "danger", text: "offline" };
  // Phones stop sending fixes once a game is over, except during a recall.
  if (stageOf(view) === "ended" && !view.world.recall) return { tone: "plain", text: "online" };
  const player = playerOf(view, entry.id);
  if (!player?.lastFix) return { issue: "no_gps", tone: "warning", text: "no GPS yet" };
  if (player.stale) return { issue: "silent", tone: "warning", text: "no signal" };
  const { accuracyMeters } = player.lastFix;
  const source = tracked ? "tracker" : "GPS";
  const gps = accuracyMeters > 0 ? `${source} ±${formatDistance(accuracyMeters)}` : source;
  if (accuracyMeters > view.setup.gps.maxAccuracyMeters)
    return { issue: "poor_gps", tone: "warning", text: `poor ${gps}` };
  if (isOutsidePlayArea(view.setup, player.lastFix)) return { issue: "outside", tone: "warning", text: "outside" };
  return { tone: "accent", text: gps };
}
