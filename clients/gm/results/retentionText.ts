import { formatCount } from "../../common/format";
import type { Group } from "../../common/wire";
import { formatDay } from "../venue/keepUntil";

function formatMinutes(minutes: number): string {
  return minutes % 60 === 0 ? formatCount(minutes / 60, "hour") : formatCount(Number(minutes.toFixed(1)), "minute");
}

/** What the server keeps of a session and for how long, in one sentence. */
export function retentionText({ keeping, keepUntil }: Pick<Group, "keeping" | "keepUntil">): string {
  const { journal, idleMinutes, keepDays } = keeping;
  const idle = `until this session has been idle for ${formatMinutes(idleMinutes)}`;
  return [
    `Names, chat and where everyone went stay ${journal ? "on the server" : "in the server's memory"} ${idle}`,
    keepUntil && `, and at least until ${formatDay(new Date(keepUntil))}`,
    keepDays > 0 && `; finished games stay for ${formatCount(keepDays, "day")} more`,
    ".",
  ]
    .filter(Boolean)
    .join("");
}
