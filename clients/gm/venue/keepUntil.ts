/** The days until which a session can be kept. */

import { locale } from "../../common/i18n/language";

const DAY_MS = 24 * 3600 * 1000;

/** The last second of today and of each day after it, by this device's clock, as far as the server allows. */
export function endsOfDays(now: Date, maxDays: number): Date[] {
  const endOf = (ahead: number) => new Date(now.getFullYear(), now.getMonth(), now.getDate() + ahead, 23, 59, 59);
  return Array.from({ length: Math.ceil(maxDays) }, (_, ahead) => endOf(ahead)).filter(
    (end) => end.getTime() - now.getTime() < maxDays * DAY_MS,
  );
}

export function formatDay(day: Date): string {
  return day.toLocaleDateString(locale, { weekday: "long", day: "numeric", month: "short" });
}
