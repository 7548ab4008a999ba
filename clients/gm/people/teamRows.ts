import { tr } from "../../common/i18n/translate";
import type { WantedTeam } from "../../common/wire";

/** The first `count` rows, filled up with "Team 4", "Team 5" and so on. No name is used twice. */
export function resized(rows: WantedTeam[], count: number): WantedTeam[] {
  const sized = rows.slice(0, count);
  const taken = new Set(rows.map(({ name }) => name.trim().toLowerCase()));
  for (let number = rows.length + 1; sized.length < count; number++) {
    const name = tr("Team {number}", { number });
    if (!taken.has(name.toLowerCase())) sized.push({ name });
  }
  return sized;
}
