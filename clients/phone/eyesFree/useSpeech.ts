/** Speaks the game while the setting is on: urgent news at once, toasts in turn, and the rest when it is quiet. */

import { useEffect, useRef } from "preact/hooks";
import { preference } from "../../common/device/storage";
import { language as appLanguage } from "../../common/i18n/language";
import { tr } from "../../common/i18n/translate";
import type { Toast } from "../../common/ui/toaster";
import type { LatLng } from "../../common/wire";
import { ownPosition } from "../position/ownPosition";
import type { GameProps } from "../props";
import { sosWords } from "../safety/Sos";
import { isPracticePhone } from "../shell/DeviceNotices";
import { Directions } from "./directions";
import { ObjectiveReader } from "./objectiveReader";
import { instructionOf, urgentNewsOf } from "./situation";
import { canSpeak, Speaker } from "./speaker";
import { withDurationsInWords, withUnitsInWords } from "./spokenText";

export const speechOn = preference("speech", false);

const CHECK_EVERY_MS = 500;
/** A toast that a rule repeats is said at most this often. */
const MIN_TOAST_REPEAT_MS = 20_000;
const CUT_OFF_MS = 15_000;
const noConnection = () => tr("No connection.");

const speaker = new Speaker();

/** Call it during a tap: browsers let a page speak only once it has done so in one. */
export function trySpeech(): void {
  speaker.say(tr("Speech is on."));
}

export function useSpeech(game: GameProps): void {
  const latest = useRef(game);
  latest.current = game;
  // Practice phones share the console's settings, and would all speak at once.
  const isOn = speechOn.value && canSpeak() && !isPracticePhone;
  useEffect(() => (isOn ? startSpeaking(() => latest.current) : undefined), [isOn]);
}

/** The urgent news, and what the screen has banners for. Where play goes on without a signal, losing it is no news. */
function spokenNewsOf(game: GameProps): string[] {
  const { phone, view } = game;
  const sos = sosWords(phone).join(". ");
  const isCutOff = !phone.live && !view.setup.latePlay && Date.now() - phone.heardAt > CUT_OFF_MS;
  return [sos, ...urgentNewsOf(game), isCutOff ? noConnection() : ""].filter(Boolean);
}

/** Null while the GPS has stopped or is too rough, since a wrong direction is worse than none. */
function positionToLeadFrom(game: GameProps): LatLng | null {
  const { phone, view } = game;
  const isRough = (phone.source.fix.value?.accuracyMeters ?? 0) > view.setup.gps.maxAccuracyMeters;
  return phone.gpsStopped || isRough ? null : ownPosition(game);
}

/** The game's own text is said by a voice of the game's language, and all else by one of the app's. */
function sayAsWorded({ view }: GameProps, text: string, source: Toast["source"]): void {
  const language = (source === "game" && view.setup.language) || appLanguage;
  const timed = source === "route" ? withDurationsInWords(text, language) : text;
  speaker.say(withUnitsInWords(timed, language), { language });
}

/** Returns the function that stops. */
function startSpeaking(currentGame: () => GameProps): () => void {
  let [objective, directions] = [new ObjectiveReader(), new Directions()];
  let saidNews: string[] = [];

  const check = () => {
    const [game, now] = [currentGame(), performance.now()];
    const news = spokenNewsOf(game);
    for (const text of news) if (!saidNews.includes(text)) speaker.say(text, { isUrgent: true });
    if (saidNews.includes(noConnection()) && game.phone.live) speaker.say(tr("Connected again."));
    saidNews = news;

    const { text, source, destination } = instructionOf(game);
    objective.follow(now, text);
    directions.follow(now, positionToLeadFrom(game), destination);
    if (speaker.isBusy) return;
    const instruction = objective.next(now);
    if (instruction) {
      directions.repeat();
      return sayAsWorded(game, instruction, source);
    }
    const way = objective.isSettling(now) ? null : directions.next(now);
    if (way) speaker.say(way);
  };
  const timer = setInterval(check, CHECK_EVERY_MS);

  const toasts = currentGame().phone.notifications.toaster.shown;
  let lastToastId = toasts.peek().at(-1)?.id ?? 0;
  let saidToasts: { at: number; text: string }[] = [];
  const unsubscribe = toasts.subscribe((shown) => {
    const at = performance.now();
    saidToasts = saidToasts.filter((said) => at - said.at < MIN_TOAST_REPEAT_MS);
    for (const { id, text, source } of shown.filter(({ id }) => id > lastToastId)) {
      lastToastId = id;
      if (saidToasts.some((said) => said.text === text)) continue;
      saidToasts.push({ at, text });
      sayAsWorded(currentGame(), text, source);
    }
  });

  // After a reload the browser refuses speech until a tap, so the first tap has everything said again.
  const firstTap = () => {
    if (speaker.hasSpoken) return;
    speaker.stop();
    trySpeech();
    [objective, directions, saidNews] = [new ObjectiveReader(), new Directions(), []];
  };
  addEventListener("click", firstTap, { once: true, capture: true });

  return () => {
    clearInterval(timer);
    unsubscribe();
    removeEventListener("click", firstTap, { capture: true });
    speaker.stop();
  };
}
