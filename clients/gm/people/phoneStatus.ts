/** The connection and GPS status of each player's phone. */

import { formatDistance } from "../../common/format";
import { expectsSilence, type GmView, stageOf, takesPositions } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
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
  if (entry.isBot) return { tone: "plain", text: tr("bot") };
  // Someone who has finished is not tracked, except during a recall.
  if (entry.finished && !view.world.recall) return { tone: "plain", text: trc("a player's status", "finished") };
  // A tracker app goes on reporting from a pocket, with the page closed.
  const tracked = entry.tracker === "heard";
  if (!takesPositions(view) || (expectsSilence(view) && !view.world.recall))
    return entry.online || tracked
      ? { tone: "accent", text: tr("online") }
      : { tone: "plain", text: trc("a player's status", "away") };
  if (entry.online === false && !tracked) return { issue: "offline", tone: "danger", text: tr("offline") };
  // Phones stop sending fixes once a game is over, except during a recall.
  if (stageOf(view) === "ended" && !view.world.recall) return { tone: "plain", text: tr("online") };
  if (entry.gpsStopped && !tracked) return { issue: "gps_stopped", tone: "danger", text: tr("GPS stopped") };
  const player = playerOf(view, entry.id);
  if (!player?.lastFix) return { issue: "no_gps", tone: "warning", text: tr("no GPS yet") };
  if (player.stale) return { issue: "silent", tone: "warning", text: tr("no signal") };
  const { accuracyMeters } = player.lastFix;
  const accuracy = formatDistance(accuracyMeters);
  if (accuracyMeters > view.setup.gps.maxAccuracyMeters) {
    const text = tracked ? tr("poor tracker ±{accuracy}", { accuracy }) : tr("poor GPS ±{accuracy}", { accuracy });
    return { issue: "poor_gps", tone: "warning", text };
  }
  if (isOutsidePlayArea(view.setup, player.lastFix))
    return { issue: "outside", tone: "warning", text: trc("beyond the play area", "outside") };
  const source = tracked ? trc("an app that sends positions", "tracker") : tr("GPS");
  return { tone: "accent", text: accuracyMeters > 0 ? `${source} ±${accuracy}` : source };
}

/** A working phone sends a fix every few seconds, even when it is still. */
const OLD_FIX_MS = 10_000;

/** How long ago a person's last fix was taken, if that is long enough to matter. */
export function oldFixAge(player: GmPlayer | undefined): string | undefined {
  const ageMs = player?.lastFix?.ageMs ?? 0;
  return ageMs >= OLD_FIX_MS ? formatAge(ageMs) : undefined;
}
