/** The connection and GPS status of each player's phone. */

import { formatDistance } from "../../common/format";
import { expectsSilence, type GmView, stageOf, takesPositions } from "../../common/game/view";
import type { Tone } from "../../common/ui/Badge";
import type { GmPlayer, RosterEntry } from "../../common/wire";
import { isOutsidePlayArea } from "../map/playArea";
import { formatAge } from "./formatAge";
import { playerOf } from "./players";

export type PhoneIssue = "offline" | "gps_stopped" | "silent" | "no_gps" | "poor_gps" | "outside";

export interface PhoneStatus {
  issue?: PhoneIssue;
  tone: Tone;
  text: string;
}

/** The phone's most serious issue or, if it has none, its GPS accuracy. */
export function phoneStatusOf(view: GmView, entry: RosterEntry): PhoneStatus {
  if (entry.isBot) return { tone: "plain", text: "bot" };
  // Someone who has finished is not tracked, except during a recall.
  if (entry.finished && !view.world.recall) return { tone: "plain", text: "finished" };
  // A tracker app goes on reporting from a pocket, with the page closed.
  const tracked = entry.tracker === "heard";
  if (!takesPositions(view) || (expectsSilence(view) && !view.world.recall))
    return entry.online || tracked ? { tone: "accent", text: "online" } : { tone: "plain", text: "away" };
  if (entry.online === false && !tracked) return { issue: "offline", tone: "danger", text: "offline" };
  // Phones stop sending fixes once a game is over, except during a recall.
  if (stageOf(view) === "ended" && !view.world.recall) return { tone: "plain", text: "online" };
  if (entry.gpsStopped && !tracked) return { issue: "gps_stopped", tone: "danger", text: "GPS stopped" };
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

/** A working phone sends a fix every few seconds, even when it is still. */
const OLD_FIX_MS = 10_000;

/** How long ago a person's last fix was taken, if that is long enough to matter. */
export function oldFixAge(player: GmPlayer | undefined): string | undefined {
  const ageMs = player?.lastFix?.ageMs ?? 0;
  return ageMs >= OLD_FIX_MS ? formatAge(ageMs) : undefined;
}
