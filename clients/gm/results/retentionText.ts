import { formatCount } from "../../common/format";
import type { Stage } from "../../common/game/view";
import type { Group } from "../../common/wire";
import { formatDay } from "../venue/keepUntil";

function formatMinutes(minutes: number): string {
  return minutes % 60 === 0 ? formatCount(minutes / 60, "hour") : formatCount(Number(minutes.toFixed(1)), "minute");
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
  const idle = `this session has been idle for ${formatMinutes(idleMinutes)}`;
  return [
    `Names, chat and where everyone went stay ${journal ? "on the server" : "in the server's memory"} until `,
    isKeptForGame ? `the game has ended and ${idle}` : idle,
    atLeast && `, and at least until ${formatDay(new Date(atLeast))}`,
    keepDays > 0 && `; finished games stay for ${formatCount(keepDays, "day")} more`,
    ".",
    resultsDays && ` Once this game ends, they stay for at least ${formatCount(resultsDays, "day")}.`,
    unattendedDays &&
      ` If it ends while the session is idle, they stay for ${formatCount(unattendedDays, "day")} more.`,
    isKeptForGame &&
      keptUntil &&
      ` If its clock stops and nobody returns, they go on ${formatDay(new Date(keptUntil))}.`,
    isKeptForGame && " Closing the session deletes them at once.",
  ]
    .filter(Boolean)
    .join("");
}
