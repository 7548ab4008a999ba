import type { Stage } from "../../common/game/view";
import { tr, trn } from "../../common/i18n/translate";
import type { Group } from "../../common/wire";
import { formatDay } from "../venue/keepUntil";

function formatMinutes(minutes: number): string {
  return minutes % 60 === 0
    ? trn("{count} hour", "{count} hours", minutes / 60)
    : trn("{count} minute", "{count} minutes", Number(minutes.toFixed(1)));
}

function untilIdle(onDisk: boolean, untilGameEnds: boolean, duration: string): string {
  if (onDisk)
    return untilGameEnds
      ? tr(
          "Names, chat and where everyone went stay on the server until the game has ended and this session has been idle for {duration}.",
          { duration },
        )
      : tr("Names, chat and where everyone went stay on the server until this session has been idle for {duration}.", {
          duration,
        });
  return untilGameEnds
    ? tr(
        "Names, chat and where everyone went stay in the server's memory until the game has ended and this session has been idle for {duration}.",
        { duration },
      )
    : tr(
        "Names, chat and where everyone went stay in the server's memory until this session has been idle for {duration}.",
        { duration },
      );
}

/** What the server keeps of a session and for how long. */
export function retentionText(
  group: Pick<Group, "keeping" | "keepUntil" | "keptUntil" | "resultsDays" | "unattendedDays">,
  stage: Stage,
): string {
  const { keeping, keepUntil, keptUntil, resultsDays, unattendedDays } = group;
  const { journal, idleMinutes, keepDays } = keeping;
  const isKeptForGame = (stage === "running" || stage === "paused") && keptUntil !== keepUntil;
  const atLeast = isKeptForGame ? keepUntil : keptUntil;
  return [
    untilIdle(journal, isKeptForGame, formatMinutes(idleMinutes)),
    atLeast && tr("They stay at least until {day}.", { day: formatDay(new Date(atLeast)) }),
    keepDays > 0 &&
      trn("Finished games stay for {count} day more.", "Finished games stay for {count} days more.", keepDays),
    resultsDays &&
      trn(
        "Once this game ends, they stay for at least {count} day.",
        "Once this game ends, they stay for at least {count} days.",
        resultsDays,
      ),
    unattendedDays &&
      trn(
        "If it ends while the session is idle, they stay for {count} day more.",
        "If it ends while the session is idle, they stay for {count} days more.",
        unattendedDays,
      ),
    isKeptForGame &&
      keptUntil &&
      tr("If its clock stops and nobody returns, they go on {day}.", { day: formatDay(new Date(keptUntil)) }),
    isKeptForGame && tr("Closing the session deletes them at once."),
  ]
    .filter(Boolean)
    .join(" ");
}
