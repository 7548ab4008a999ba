/** Rebuilding a snapshot from the last one and its changes, as the subprotocols `wage.changes` and `wage.changes.2` send them. */

import { escapeKey } from "./decoding";
import { addDifferences } from "./differences";

// biome-ignore format: in the server's order, which a test checks
export const KEYS = [
  "tick", "elapsedMs", "remainingMs", "you", "players", "items", "zones", "scoreboard", "position",
  "state", "color", "heading", "ageMs", "score", "rank", "objective", "navigation", "distanceMeters",
  "hud", "value", "offers", "targets", "prospects", "nearestId", "readyInMs", "claims", "lastFix",
  "id", "name", "label", "text", "verb", "code", "reason", "teamId",
  "stale", "atMs", "trail", "holds", "inventory", "turn", "turns", "round",
  "step", "stepLabel", "prompt", "playerIds", "waitingFor", "timeoutMs", "endsAtMs", "readyAtMs",
  "ownScore", "phaseInfo", "status", "route", "stages", "zoneIds", "closeCalls", "rangeMeters",
  "outline", "warps", "corners", "rings", "panels", "layers", "markers", "table",
  "nowMs", "teamStates", "max", "mode", "fixProblem",
];
const [WHOLE, GONE, EDIT, SHIFT, SPLICE, DIFFERENCES, TENTHS] = [0, 1, 2, 3, 6, 7, 8];
export const UNITS_PER_DEGREE = 1e7;

type Data = Record<string, unknown>;

/** Returns `old` with the edits applied. `old` is not mutated, and the result shares its unchanged parts. */
export function applyChanges<T extends object>(old: T, edits: unknown[]): T {
  const entries = new Map(Object.entries(old));
  for (let at = 0; at < edits.length; at += 2) {
    const [name, change] = [edits[at], edits[at + 1]];
    const key = escapeKey(String(typeof name === "number" ? KEYS[name] : name));
    if (!Array.isArray(change)) entries.set(key, change);
    else if (change[0] === GONE) entries.delete(key);
    else entries.set(key, applyChange(entries.get(key), change));
  }
  return Object.fromEntries(entries) as T;
}

function applyChange(old: unknown, [how, ...parts]: unknown[]): unknown {
  if (how === WHOLE) return parts[0];
  if (how === EDIT) return applyChanges(old as Data, parts);
  if (how === SHIFT) {
    const { lat, lng } = old as { lat: number; lng: number };
    return { lat: shifted(lat, parts[0] as number), lng: shifted(lng, parts[1] as number) };
  }
  if (how === SPLICE) return spliced(old as unknown[], parts);
  if (how === DIFFERENCES) return addDifferences(old as number[], parts[0] as Uint8Array);
  if (how === TENTHS) return (parts[0] as number) / 10;
  const entries = old as Data[];
  return parts.map((one) => {
    if (typeof one === "number") return entries[one];
    return Array.isArray(one) ? applyChanges(entries[one[0]] as Data, one.slice(1)) : one;
  });
}

function spliced(old: unknown[], parts: unknown[]): unknown[] {
  const runs: unknown[][] = [];
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] as number | unknown[];
    if (Array.isArray(part)) runs.push(part);
    else {
      const then = parts[++at] as number | unknown[];
      runs.push(Array.isArray(then) ? [applyChange(old[part] ?? {}, then)] : old.slice(part, part + then));
    }
  }
  return runs.flat();
}

function shifted(degrees: number, by: number): number {
  return (Math.round(degrees * UNITS_PER_DEGREE) + by) / UNITS_PER_DEGREE;
}
