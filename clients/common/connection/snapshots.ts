/** One socket's snapshots. Under `wage.changes.2` a phone's `players` and its own position come as rows. */

import { applyChanges, KEYS, UNITS_PER_DEGREE } from "./changes";
import { expanded } from "./shortForms";

const PLAYERS = KEYS.indexOf("players");
const ROWS = 5;

type Look = { id?: string; atMs?: number };
type Row = { look: Look; north: number; east: number };
type Keys = { elapsedMs?: number; you?: { id: string }; scoreboard?: object[]; ownScore?: object };

const NO_ROW: Row = { look: {}, north: 0, east: 0 };

export class SnapshotDecoder {
  private keys: Keys;
  private rows: Map<number, Row> | null = null;

  /** Begins with a whole snapshot, from a `welcome` or a `world`. */
  constructor(whole: object = {}) {
    this.keys = whole;
  }

  /** Returns the next snapshot. No earlier one is mutated. */
  apply(edits: unknown[]): object {
    const others: unknown[] = [];
    for (let at = 0; at < edits.length; at += 2) {
      const [name, change] = [edits[at], edits[at + 1]];
      if (name === PLAYERS && Array.isArray(change) && change[0] === ROWS) this.changeRows(change.slice(1));
      else {
        others.push(name, change);
        if (name === PLAYERS) this.rows = null;
      }
    }
    this.keys = applyChanges(this.keys, others);
    return expanded(this.rows ? joined(this.keys, this.rows) : this.keys);
  }

  private changeRows(parts: unknown[]): void {
    this.rows ??= new Map();
    const rows = this.rows;
    for (let at = 0; at < parts.length; ) {
      const number = parts[at++] as number;
      if (number < 0) {
        const packed = ~number;
        const { look, north, east } = rows.get(packed >> 24) ?? NO_ROW;
        const move = (bits: number) => (bits & 4095) - 2048;
        rows.set(packed >> 24, { look, north: north + move(packed >> 12), east: east + move(packed) });
        continue;
      }
      const old: Row = rows.get(number) ?? NO_ROW;
      if (parts[at] === null) {
        rows.delete(number);
        at++;
        continue;
      }
      const look = Array.isArray(parts[at]) ? applyChanges(old.look, parts[at++] as unknown[]) : old.look;
      rows.set(number, { look, north: old.north + (parts[at++] as number), east: old.east + (parts[at++] as number) });
    }
  }
}

function joined({ ownScore, ...keys }: Keys, rows: Map<number, Row>): object {
  if (ownScore) keys.scoreboard = [...(keys.scoreboard ?? []), ownScore];
  const seen = [...rows].sort(([a], [b]) => a - b).map(([, row]) => seenPlayer(row, keys.elapsedMs ?? 0));
  const own = seen.find(({ id }) => id === keys.you?.id);
  return { ...keys, you: { ...keys.you, position: own?.position ?? null }, players: seen.filter((one) => one !== own) };
}

function seenPlayer({ look: { atMs, ...look }, north, east }: Row, elapsedMs: number) {
  const position = { lat: north / UNITS_PER_DEGREE, lng: east / UNITS_PER_DEGREE };
  return { ...look, position, ...(atMs === undefined ? {} : { ageMs: elapsedMs - atMs }) };
}
