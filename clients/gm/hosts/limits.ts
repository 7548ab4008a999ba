/** A host's limits, as the operator reads and types them. */

import { tr, trn } from "../../common/i18n/translate";
import type { HostCard, HostLimitsCard, HostLimitsRequest } from "../../common/wire";

const MIB = 2 ** 20;

type LimitName = keyof HostLimitsCard;
export type TypedLimits = Partial<Record<LimitName, string>>;

/** `unit` is how many of the server's units make one of the field's. */
export const LIMITS: { name: LimitName; label(): string; unit: number }[] = [
  { name: "sessions", label: () => tr("Sessions at one time"), unit: 1 },
  { name: "players", label: () => tr("Players in a session"), unit: 1 },
  { name: "savedGames", label: () => tr("Saved games"), unit: 1 },
  { name: "savedBytes", label: () => tr("Saved games, MiB"), unit: MIB },
  { name: "pictureBytes", label: () => tr("Pictures in a session, MiB"), unit: MIB },
];

export const fieldText = (limit: number | null | undefined, unit: number) =>
  limit === null || limit === undefined ? "" : String(Number((limit / unit).toPrecision(9)));

/** Only the fields that were typed in, so that the others stay as they are. An empty one removes the limit. */
export function limitsFrom(typed: TypedLimits): HostLimitsRequest {
  const limits: HostLimitsRequest = {};
  for (const { name, unit } of LIMITS) {
    const text = typed[name];
    if (text !== undefined) limits[name] = text.trim() ? Math.round(Number(text) * unit) : null;
  }
  return limits;
}

/** Such as "1 of 3 sessions · 2 saved games · up to 40 players". */
export function usageOf({ sessions, savedGames, limits }: HostCard): string {
  const parts = [
    limits.sessions === null
      ? trn("{count} session", "{count} sessions", sessions)
      : trn("{used} of {count} session", "{used} of {count} sessions", limits.sessions, { used: sessions }),
    limits.savedGames === null
      ? trn("{count} saved game", "{count} saved games", savedGames)
      : trn("{used} of {count} saved game", "{used} of {count} saved games", limits.savedGames, { used: savedGames }),
  ];
  if (limits.players !== null) parts.push(trn("up to {count} player", "up to {count} players", limits.players));
  return parts.join(" · ");
}
