/** What a player who is not looking at the map must know. Speech says it, and the pocket screen shows it. */

import { guidanceOf } from "../../common/game/turns";
import {
  awaitedNames,
  DISCARDED,
  isDiscarded,
  PROVISIONAL,
  playerName,
  rosterEntryOf,
  stageOf,
  winnerText,
} from "../../common/game/view";
import type { LatLng } from "../../common/wire";
import { BENCHED } from "../play/Objective";
import type { GameProps } from "../props";
import { sheet } from "../shell/navigation";
import { inPocket } from "./pocket";

/** What to do now and where to go, as the top of the game's screen has it. */
export function instructionOf({ view }: GameProps): { text: string; destination: LatLng | null } {
  const { recall, you, zones } = view.world;
  if (recall) return { text: "", destination: recall.position };
  if (stageOf(view) !== "running") return { text: "", destination: null };
  if (rosterEntryOf(view, you.id)?.benched) return { text: BENCHED, destination: null };
  const hold = you.holds?.find(({ initiatorId }) => initiatorId === you.id);
  if (hold) return { text: `${hold.label} is under way.`, destination: null };
  const { text, navigation } = guidanceOf(you);
  const goal = navigation ? zones.find(({ id }) => id === you.objective?.zoneId) : undefined;
  return {
    text: [text, goal?.clue, goal?.hint && `Hint: ${goal.hint}`].filter(Boolean).join(" "),
    destination: navigation?.position ?? null,
  };
}

/** What must be seen or answered now, most important first. Each text stays the same for as long as it holds. */
export function urgentNewsOf({ phone, view }: GameProps): string[] {
  const { recall, you } = view.world;
  const stage = stageOf(view);
  const claims = stage === "running" ? you.claims.filter(({ targetId }) => targetId === you.id) : [];
  const result = () => {
    if (isDiscarded(phone.evening.value, view)) return DISCARDED;
    return awaitedNames(phone.evening.value, view).length > 0
      ? `${PROVISIONAL}: ${winnerText(view)}`
      : winnerText(view);
  };
  const news = [
    recall && `Go to the meeting place. ${recall.text ?? ""}`.trim(),
    ...claims.map(({ initiatorId, label, closeCall }) => {
      const name = playerName(view, initiatorId);
      return closeCall ? `Close call. Did ${name} touch you?` : `${name} claims “${label}” on you. Is that right?`;
    }),
    ...phone.notifications.announcements.value.map((text) => `From your host: ${text}`),
    phone.gpsStopped && phone.tracker.status.value !== "heard" && "Your GPS has stopped.",
    !recall && stage === "paused" && "The game is paused.",
    !recall && stage === "ended" && `The game is over. ${result()}.`,
    !recall && stage === "running" && you.turn && "Your turn.",
    inPocket.value && sheet.value && "Unlock to answer.",
  ];
  return [...new Set(news.filter((text) => typeof text === "string"))];
}
