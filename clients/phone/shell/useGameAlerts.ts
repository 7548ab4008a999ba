/** A player who is running is not looking, so whatever matters makes a sound and brings itself to the front. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { cue } from "../../common/device/cues";
import { isShortOfTime, turnKey } from "../../common/game/turns";
import { entryOf, stageOf, teamName, verdictOf } from "../../common/game/view";
import type { GameProps } from "../props";
import { closeSheet, showTab, tab } from "./navigation";

/** An offer at the edge of its range comes and goes. */
const LEAST_BETWEEN_TICKS_MS = 4000;
const LONGEST_CHAT_TOAST = 90;
/** Older than this, a message came with the history and is no news. */
const FRESH_MS = 60_000;

function useChange<T>(value: T, changed: (was: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const was = last.current;
    last.current = value;
    if (was !== value) changed(was);
  });
}

function toFront(): void {
  showTab("game");
  closeSheet();
}

export function useAttention({ phone, view }: GameProps): void {
  const { you, recall, result } = view.world;
  const stage = stageOf(view);
  useLayoutEffect(() => toFront, []);

  // A phone that has been offline may go from one game's end straight into another game.
  const lastGame = useRef(view.setup.gameNumber);
  const sameGame = lastGame.current === view.setup.gameNumber;
  lastGame.current = view.setup.gameNumber;

  useChange(stage, (was) => {
    if (was === "ended" && sameGame) {
      toFront();
      return phone.news.rule("The game is not over after all. Your phone is sharing where you are again.");
    }
    // A pause must not take away a half-typed answer.
    if (stage === "paused") return cue("news");
    if (was === "paused" && stage === "running") showTab("game");
    else toFront();
    cue(stage === "lobby" ? "news" : "fanfare");
  });
  useChange(result?.winners.join(), (was) => {
    if (!result || was === undefined || !sameGame) return;
    toFront();
    phone.news.rule(`The result has changed. ${verdictOf(view)}.`);
  });
  useChange(JSON.stringify(recall), () => {
    if (!recall) return;
    toFront();
    cue("alarm");
  });
  useChange(you.claims.filter(({ targetId }) => targetId === you.id).at(-1)?.id, () => {
    if (!you.claims.some(({ targetId }) => targetId === you.id)) return;
    closeSheet();
    cue("alarm");
  });
  useChange(Boolean(entryOf(view, you.id)?.benched), (was) =>
    phone.news.tell(was ? "You are back in the game." : "Your host has taken you out for now."),
  );
  useChange(you.teamId, () => {
    if (you.teamId && stage === "lobby") phone.news.tell(`Your team: ${teamName(view, you.teamId)}`, "tick");
  });
  useChange(phone.sos.status.value, () => phone.sos.status.value && cue("news"));

  useChange(turnKey(view.world), () => you.turn && cue("turn"));
  useChange(Boolean(you.turn && isShortOfTime(you.turn)), (was) => was || cue("hurry"));

  const tickedAt = useRef(0);
  useChange(you.offers.length, (was) => {
    if (you.offers.length < was || Date.now() - tickedAt.current < LEAST_BETWEEN_TICKS_MS) return;
    tickedAt.current = Date.now();
    cue("tick");
  });

  const said = phone.chat.messages.value.at(-1);
  useChange(said?.number, () => {
    if (!said || said.from === you.id || tab.value === "chat" || phone.chat.unread.value === 0) return;
    if (Date.now() - said.sentAt > FRESH_MS || phone.news.announcements.value.includes(said.text)) return;
    // Thirty people's banter would bury the game's own news.
    if (said.channel === "all" && said.from !== "gm") return;
    const letters = [...said.text];
    const text = letters.length > LONGEST_CHAT_TOAST ? `${letters.slice(0, LONGEST_CHAT_TOAST).join("")}…` : said.text;
    phone.news.tell(`${said.name}: ${text}`, "chat");
  });
}
