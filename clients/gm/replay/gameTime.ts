import { formatTime } from "../../common/format";
import { trc } from "../../common/i18n/translate";

const DAY_MS = 86_400_000;

/** A moment of a game, to the second: `5:03:09`, or after its first day `2d 5:03:09`. */
export function formatGameTime(ms: number): string {
  if (ms < DAY_MS) return formatTime(ms);
  return trc("days, abbreviated, and then a time", "{days}d {time}", {
    days: Math.floor(ms / DAY_MS),
    time: formatTime(ms % DAY_MS).padStart(7, "0:00:00"),
  });
}
