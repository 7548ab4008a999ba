import { tr, trn } from "../../common/i18n/translate";

const HOUR_MS = 3_600_000;

/** Rounds to 10 seconds or more, since thirty rows that each counted seconds would never be still. */
export function formatAge(ms: number): string {
  if (ms < 10_000) return tr("just now");
  if (ms >= 48 * HOUR_MS) return trn("{count} day ago", "{count} days ago", Math.floor(ms / (24 * HOUR_MS)));
  if (ms >= 2 * HOUR_MS) return tr("{hours} h ago", { hours: Math.floor(ms / HOUR_MS) });
  return ms < 60_000
    ? tr("{seconds} s ago", { seconds: Math.floor(ms / 10_000) * 10 })
    : tr("{minutes} min ago", { minutes: Math.floor(ms / 60_000) });
}
