/** The state of a replayed game at one tick, in the types that the live map renders. */

import type { Item, Replay, Score, World } from "../../common/wire";
import { rarestMarks } from "../map/playerMarks";
import { TICK_MS, valueAt } from "./timeline";
import { inDegrees } from "./track";

/** For someone whom the game has not yet given a colour. */
export const NO_COLOR = "#6b7b70";

export interface ReplayPlayerState {
  id: string;
  name: string;
  isBot: boolean;
  color: string;
  teamId: string | null;
  standing: "playing" | "stale" | "benched";
  /** Such as "it". */
  mark?: string;
  carrying: Item[];
}

export interface ReplayFrame
  extends Pick<World, "items" | "zones" | "scoreboard" | "phase" | "remainingMs" | "layers" | "panels" | "markers"> {
  tick: number;
  players: ReplayPlayerState[];
  turn?: string | null;
}

export function frameAt(replay: Replay, tick: number): ReplayFrame {
  const items = replay.items.map(({ id, kind, place }) => ({ id, kind, place: valueAt(place, tick) }));
  const deadlineMs = valueAt(replay.deadlineMs, tick) ?? null;
  const players = replay.cast.flatMap(({ id, name, isBot, ...member }) => {
    const standing = valueAt(member.standing, tick);
    if (!standing || standing === "left") return [];
    const [color, teamId] = [valueAt(member.color, tick) ?? NO_COLOR, valueAt(member.teamId, tick) ?? null];
    const state = Object.fromEntries((valueAt(member.marks, tick) ?? []).map((key) => [key, true]));
    return { id, name, isBot, color, teamId, standing, state, carrying: items.filter(({ place }) => place === id) };
  });
  const marks = rarestMarks(replay.setup, players);
  return {
    tick,
    players: players.map((player) => ({ ...player, mark: marks.get(player.id) })),
    items: items.flatMap(({ id, kind, place }) =>
      Array.isArray(place) ? { id, kind, position: inDegrees(place) } : [],
    ),
    zones: [
      ...replay.zones.flatMap((zone) => {
        const [color, label] = [valueAt(zone.color, tick), valueAt(zone.label, tick)];
        if (color === undefined || label === undefined) return [];
        return { id: zone.id, color, label, shape: valueAt(zone.shape, tick) ?? undefined };
      }),
      ...(replay.madeZones ?? []).flatMap((timeline) => valueAt(timeline, tick) ?? []),
    ],
    scoreboard: scoreboardAt(replay, tick),
    phase: valueAt(replay.phase, tick) ?? null,
    turn: valueAt(replay.turn ?? [], tick),
    markers: valueAt(replay.markers ?? [], tick),
    layers: valueAt(replay.layers ?? [], tick),
    panels: valueAt(replay.panels ?? [], tick),
    remainingMs: deadlineMs === null ? null : Math.max(0, deadlineMs - tick * TICK_MS),
  };
}

function scoreboardAt({ scores, setup }: Replay, tick: number): Score[] {
  const sign = setup.scoring.order === "high" ? -1 : 1;
  const rows = Object.entries(scores)
    .flatMap(([id, timeline]) => {
      const score = valueAt(timeline, tick);
      return typeof score === "number" ? { id, score } : [];
    })
    .sort((one, other) => sign * (one.score - other.score));
  return rows.map((row) => ({ ...row, rank: rows.findIndex(({ score }) => score === row.score) + 1 }));
}
