import type { GmPlayer } from "../../common/world";

/**
 * For each player, the rarest thing that is true of them, such as "it" or "carrier".
 * What is true of most players tells nobody apart, and would bury the map in labels.
 */
export function marksOf(players: Pick<GmPlayer, "id" | "state">[]): Map<string, string | undefined> {
  const truths = players.map(({ id, state }) => ({
    id,
    keys: Object.keys(state).filter((key) => state[key] === true),
  }));
  const counts = new Map<string, number>();
  for (const key of truths.flatMap(({ keys }) => keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const count = (key: string) => counts.get(key) ?? 0;
  const rare = (key: string) => count(key) <= Math.ceil(players.length / 2);
  return new Map(truths.map(({ id, keys }) => [id, keys.filter(rare).sort((a, b) => count(a) - count(b))[0]]));
}
