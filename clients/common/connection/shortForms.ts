/** Expands the deadlines, the outlines and the host's table that `wage.changes.2` puts in a snapshot. */

import { UNITS_PER_DEGREE } from "./changes";

const SCALE_UNITS = 1e6;
const COLUMNS = 7;
const NO_HEADING = -1;

type Timed = { endsAtMs?: number; readyAtMs?: number };
type WithTimed = Partial<Record<(typeof TIMED)[number], Timed | Timed[] | null>>;
type Outline = { warps: number[]; corners: number[][]; rings: number[][] };
type Zone = { outline?: Outline };
type Short = {
  elapsedMs?: number;
  endsAtMs?: number;
  remainingMs?: number;
  you?: WithTimed;
  round?: WithTimed | null;
  zones?: Zone[];
  players?: object[];
  table?: number[];
  nowMs?: number;
};

const TIMED = ["turn", "turns", "claims", "prospects"] as const;

export function expanded(keys: object): object {
  const { table, nowMs = 0, endsAtMs, ...snapshot } = keys as Short;
  const { you, round, zones, players, elapsedMs = 0 } = snapshot;
  if (endsAtMs !== undefined) snapshot.remainingMs = endsAtMs - elapsedMs;
  if (you) snapshot.you = withCountdowns(you, elapsedMs);
  if (round) snapshot.round = withCountdowns(round, elapsedMs);
  if (zones?.some(({ outline }) => outline)) snapshot.zones = zones.map(withShape);
  if (table && players) {
    const row = (at: number) => table.slice(at * COLUMNS, (at + 1) * COLUMNS);
    snapshot.players = players.map((player, at) => ({ ...numbersOf(row(at), nowMs), ...player }));
  }
  return snapshot;
}

function withCountdowns(part: WithTimed, elapsedMs: number): WithTimed {
  const convert = ({ endsAtMs, readyAtMs, ...rest }: Timed): object => ({
    ...rest,
    ...(endsAtMs === undefined ? {} : { remainingMs: endsAtMs - elapsedMs }),
    ...(readyAtMs === undefined ? {} : { readyInMs: readyAtMs - elapsedMs }),
  });
  const converted = { ...part };
  for (const key of TIMED) {
    const value = part[key];
    if (value) converted[key] = Array.isArray(value) ? value.map(convert) : convert(value);
  }
  return converted;
}

/** Keeps the shape of an unchanged outline the same object, so that the map does not draw it again. */
const shapes = new WeakMap<Outline, object>();

function withShape(zone: Zone): object {
  const { outline, ...look } = zone;
  if (!outline) return zone;
  if (!shapes.has(outline)) shapes.set(outline, shapeOf(outline));
  return { ...look, shape: shapes.get(outline) };
}

function shapeOf({ warps, corners, rings }: Outline): object {
  const positions = corners.map(([north = 0, east = 0, warp]) => {
    if (warp === undefined) return position(north, east);
    const [centerNorth = 0, centerEast = 0, scale = 0] = warps.slice(3 * warp);
    return position(centerNorth + (north * scale) / SCALE_UNITS, centerEast + (east * scale) / SCALE_UNITS);
  });
  return rings.map((polygon) => polygon.map((count) => positions.splice(0, count)));
}

function numbersOf(row: number[], nowMs: number): object {
  const [north = 0, east = 0, heading, fixNorth = 0, fixEast = 0, accuracy = 0, atMs = 0] = row;
  return {
    position: position(north, east),
    lastFix: { ...position(north + fixNorth, east + fixEast), accuracyMeters: accuracy / 100, ageMs: nowMs - atMs },
    ...(heading === NO_HEADING ? {} : { heading }),
  };
}

function position(north: number, east: number) {
  return { lat: north / UNITS_PER_DEGREE, lng: east / UNITS_PER_DEGREE };
}
