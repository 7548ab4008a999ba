import { stateLabelOf } from "../../common/game/view";
import type { GmPlayer, Scenery } from "../../common/wire";

/**
 * For each player, their rarest state key that is `true`, such as "it" or "carrier". A key that is true of most players
 * tells nobody apart, and would fill the map with labels.
 */
export function rarestMarks(
  setup: Pick<Scenery, "stateLabels">,
  players: Pick<GmPlayer, "id" | "state">[],
): Map<string, string | undefined> {
  const trueKeys = players.map(({ id, state }) => ({
    id,
    keys: Object.keys(state).filter((key) => state[key] === true),
  }));
  const counts = new Map<string, number>();
  for (const key of trueKeys.flatMap(({ keys }) => keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const count = (key: string) => counts.get(key) ?? 0;
  const rare = (key: string) => count(key) <= Math.ceil(players.length / 2);
  return new Map(
    trueKeys.map(({ id, keys }) => {
      const [rarest] = keys.filter(rare).sort((a, b) => count(a) - count(b));
      return [id, rarest && (stateLabelOf(setup, rarest) ?? rarest)];
    }),
  );
}
