/**
 * Plays a cue, and switches to the game screen, when something important changes, since a running player is not
 * looking.
 */

import { useLayoutEffect, useRef } from "preact/hooks";
import { cue } from "../../common/device/cues";
import { isShortOfTime, turnKey } from "../../common/game/turns";
import { isDiscarded, rosterEntryOf, stageOf, teamName, winnerText } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import type { GameProps } from "../props";
import { closeSheet, showTab, tab } from "./navigation";

/** Limits the cue for a new offer, since one at the edge of its range comes and goes. */
const MIN_BETWEEN_TICKS_MS = 4000;
const MAX_CHAT_TOAST_LENGTH = 90;
/** A chat message older than this came with the history, and gets no toast. */
const MAX_CHAT_TOAST_AGE_MS = 60_000;

function useChange<T>(value: T, changed: (was: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const was = last.current;
    last.current = value;
    if (was !== value) changed(was);
  });
}

function showGameScreen(): void {
  showTab("game");
  closeSheet();
}

export function useGameAlerts({ phone, view }: GameProps): void {
  const { you, recall, result } = view.world;
  const stage = stageOf(view);
  useLayoutEffect(() => showGameScreen, []);

  // A new game's setup comes before its first snapshot, so the number is noted with each snapshot.
  const last = useRef({ world: view.world, game: view.setup.gameNumber });
  const sameGame = last.current.game === view.setup.gameNumber;
  if (last.current.world !== view.world) last.current = { world: view.world, game: view.setup.gameNumber };

  useChange(stage, (was) => {
    if (was === "ended" && sameGame) {
      showGameScreen();
      return phone.notifications.correction(
        tr("The game is not over after all. Your phone is sharing where you are again."),
      );
    }
    // A pause must not take away a half-typed answer.
    if (stage === "paused") return cue("info");
    if (was === "paused" && stage === "running") showTab("game");
    else showGameScreen();
    cue(stage === "lobby" ? "info" : "fanfare");
  });
  useChange(result?.winners.join(), (was) => {
    if (!result || was === undefined || !sameGame || isDiscarded(phone.evening.value, view)) return;
    showGameScreen();
    phone.notifications.correction(tr("The result has changed. {result}.", { result: winnerText(view) }));
  });
  useChange(JSON.stringify(recall), () => {
    if (!recall) return;
    showGameScreen();
    cue("alarm");
  });
  // A close call has a dialog and an alarm of its own.
  const claims = you.claims.filter(({ targetId, closeCall }) => targetId === you.id && !closeCall);
  useChange(claims.at(-1)?.id, () => {
    if (claims.length === 0) return;
    closeSheet();
    cue("alarm");
  });
  useChange(phone.gpsStopped && phone.tracker.status.value !== "heard", (was) => {
    if (was) return phone.source.fix.peek() && phone.notifications.info(tr("Your GPS is back."));
    cue("alarm");
    if (tab.value !== "game") phone.notifications.error(tr("Your GPS has stopped. Settings says what to do."));
  });
  useChange(Boolean(rosterEntryOf(view, you.id)?.benched), (was) =>
    phone.notifications.info(was ? tr("You are back in the game.") : tr("Your host has taken you out for now.")),
  );
  useChange(you.teamId, () => {
    if (you.teamId && stage === "lobby")
      phone.notifications.info(tr("Your team: {team}", { team: teamName(view, you.teamId) }), "tick");
  });
  useChange(phone.sos.status.value, () => phone.sos.status.value && cue("info"));

  useChange(turnKey(view.world), () => you.turn && cue("turn"));
  useChange(Boolean(you.turn && isShortOfTime(you.turn)), (was) => was || cue("hurry"));

  const tickedAt = useRef(0);
  useChange(you.offers.length, (was) => {
    if (you.offers.length < was || Date.now() - tickedAt.current < MIN_BETWEEN_TICKS_MS) return;
    tickedAt.current = Date.now();
    cue("tick");
  });

  const message = phone.chat.messages.value.at(-1);
  useChange(message?.number, () => {
    if (!message || message.from === you.id || tab.value === "chat" || phone.chat.unread.value === 0) return;
    if (
      Date.now() - message.sentAt > MAX_CHAT_TOAST_AGE_MS ||
      phone.notifications.announcements.value.includes(message.text)
    )
      return;
    // Players' messages to everyone get no toast, since they would bury the game's own.
    if (message.channel === "all" && message.from !== "gm") return;
    const letters = [...message.text];
    const text =
      letters.length > MAX_CHAT_TOAST_LENGTH ? `${letters.slice(0, MAX_CHAT_TOAST_LENGTH).join("")}…` : message.text;
    phone.notifications.info(`${message.name}: ${text}`, "chat");
  });
}
