/** What a player who is not looking at the map must know. Speech says it, and the pocket screen shows it. */

import { guidanceOf } from "../../common/game/turns";
import {
  awaitedNames,
  discardedText,
  isDiscarded,
  playerName,
  provisionalText,
  rosterEntryOf,
  stageOf,
  winnerText,
} from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import type { Toast } from "../../common/ui/toaster";
import type { LatLng } from "../../common/wire";
import { benchedText } from "../play/Objective";
import type { GameProps } from "../props";
import type { OfflineObjective } from "../route/offlineView";
import { sheet } from "../shell/navigation";
import { inPocket } from "./pocket";

interface Instruction {
  text: string;
  /** Who worded the text, if not the app. */
  source?: Toast["source"];
  destination: LatLng | null;
}

/** What to do now and where to go, as the top of the game's screen has it. */
export function instructionOf({ view }: GameProps): Instruction {
  const { recall, you, zones } = view.world;
  if (recall) return { text: "", destination: recall.position };
  if (stageOf(view) !== "running") return { text: "", destination: null };
  if (rosterEntryOf(view, you.id)?.benched) return { text: benchedText(), destination: null };
  const hold = you.holds?.find(({ initiatorId }) => initiatorId === you.id);
  if (hold) return { text: tr("{action} is under way.", { action: hold.label }), destination: null };
  const { text, navigation } = guidanceOf(you);
  const goal = navigation ? zones.find(({ id }) => id === you.objective?.zoneId) : undefined;
  return {
    text: [text, goal?.clue, goal?.hint && tr("Hint: {hint}", { hint: goal.hint })].filter(Boolean).join(" "),
    source: (you.objective as OfflineObjective | null)?.source ?? "game",
    destination: navigation?.position ?? null,
  };
}

/** What must be seen or answered now, most important first. Each text stays the same for as long as it holds. */
export function urgentNewsOf({ phone, view }: GameProps): string[] {
  const { recall, you } = view.world;
  const stage = stageOf(view);
  const claims = stage === "running" ? you.claims.filter(({ targetId }) => targetId === you.id) : [];
  const result = () => {
    if (isDiscarded(phone.evening.value, view)) return discardedText();
    return awaitedNames(phone.evening.value, view).length > 0
      ? `${provisionalText()}: ${winnerText(view)}`
      : winnerText(view);
  };
  const news = [
    recall && `${tr("Go to the meeting place.")} ${recall.text ?? ""}`.trim(),
    ...claims.map(({ initiatorId, label, closeCall }) => {
      const name = playerName(view, initiatorId);
      return closeCall
        ? tr("Close call. Did {player} touch you?", { player: name })
        : tr("{player} claims “{action}” on you. Is that right?", { player: name, action: label });
    }),
    ...phone.notifications.announcements.value.map((text) =>
      tr("From your host: {announcement}", { announcement: text }),
    ),
    phone.gpsStopped && phone.tracker.status.value !== "heard" && tr("Your GPS has stopped."),
    !recall && stage === "paused" && tr("The game is paused."),
    !recall && stage === "ended" && tr("The game is over. {result}.", { result: result() }),
    !recall && stage === "running" && you.turn && tr("Your turn."),
    inPocket.value && sheet.value && tr("Unlock to answer."),
  ];
  return [...new Set(news.filter((text) => typeof text === "string"))];
}
