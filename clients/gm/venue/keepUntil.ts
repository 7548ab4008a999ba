/** The days until which a session can be kept. */

const MAX_KEEP_MS = 7 * 24 * 3600 * 1000;

/** The last second of today and of each day after it, by this device's clock, as far as the server allows. */
export function endsOfDays(now: Date): Date[] {
  const endOf = (ahead: number) => new Date(now.getFullYear(), now.getMonth(), now.getDate() + ahead, 23, 59, 59);
  return Array.from({ length: 7 }, (_, ahead) => endOf(ahead)).filter(
    (end) => end.getTime() - now.getTime() < MAX_KEEP_MS,
  );
}

export function formatDay(day: Date): string {
  return day.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "short" });
}
