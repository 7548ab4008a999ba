/** Reads how many players a game suits, from a catalog's "4-30" or "3+". The least is null if it names no number. */
export function playerRange(players?: string | null): { min: number | null; max: number } {
  const [min, max] = players?.match(/\d+/g)?.map(Number) ?? [];
  return { min: min ?? null, max: max ?? Infinity };
}
