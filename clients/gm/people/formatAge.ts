/** Rounds to 10 seconds or to minutes, since thirty rows that each counted seconds would never be still. */
export function formatAge(ms: number): string {
  if (ms < 10_000) return "just now";
  return ms < 60_000 ? `${Math.floor(ms / 10_000) * 10} s ago` : `${Math.floor(ms / 60_000)} min ago`;
}
