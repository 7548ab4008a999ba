const HOUR_MS = 3_600_000;

/** Rounds to 10 seconds or more, since thirty rows that each counted seconds would never be still. */
export function formatAge(ms: number): string {
  if (ms < 10_000) return "just now";
  if (ms >= 48 * HOUR_MS) return `${Math.floor(ms / (24 * HOUR_MS))} days ago`;
  if (ms >= 2 * HOUR_MS) return `${Math.floor(ms / HOUR_MS)} h ago`;
  return ms < 60_000 ? `${Math.floor(ms / 10_000) * 10} s ago` : `${Math.floor(ms / 60_000)} min ago`;
}
