/** Formats, parses and chooses editors for the values in a ruleset's state. */

import { formatValue } from "../../common/format";
import { type GmView, stateLabelOf } from "../../common/game/view";
import type { Change, Scalar } from "../../common/wire";
import { roundOff } from "../panels/optionSteps";
import { type StateOwner, statesOf } from "./stateOwners";

export interface NumberEditor {
  type: "number";
  /** The value is milliseconds. */
  time: boolean;
  min: number;
  max: number;
}

export type ValueEditor = NumberEditor | { type: "boolean" } | { type: "text" } | { type: "choice"; choices: Scalar[] };

const isTime = ({ setup }: GmView, key: string) => key === setup.corrections.timeKey || /[a-z0-9](Ms|_ms)$/.test(key);

/** `taggedBy` is "tagged by", and `awayMs` is "away time". Text that the server has put in words stays as it is. */
export function formatStateKey({ setup }: GmView, key: string): string {
  const label = stateLabelOf(setup, key);
  if (label || !/^[a-z_]\w*$/.test(key)) return label ?? key;
  return key
    .replace(/([a-z0-9])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase()
    .replace(/ at ms$/, " at")
    .replace(/ ms$/, " time");
}

/** The players, teams, zones and item types, as separate lists. A state value may be the id of any of them. */
function namedEntityGroups({ roster, setup }: GmView): { id: string; name: string }[][] {
  const items = setup.itemTypes.map(({ kind, label }) => ({ id: kind, name: label }));
  return [roster, setup.teams, setup.venue.zones, items];
}

/** Milliseconds are shown as a time, and an id as its owner's name. */
export function formatStateValue(view: GmView, key: string, value: Scalar): string {
  if (typeof value === "number" && isTime(view, key)) return formatValue(value, "time");
  if (typeof value !== "string") return formatValue(value);
  const things = namedEntityGroups(view).flat();
  return things.find(({ id }) => id === value)?.name ?? (value || "–");
}

/** Whether a change is worth listing. To a host, `false` and a value that was never set are the same. */
export function isVisibleChange({ before, after }: Pick<Change, "before" | "after">): boolean {
  return (before ?? false) !== (after ?? false);
}

/**
 * Chooses the editor for a state key, from the ruleset's `stateLimits` or else from the values that owners of this kind
 * have now.
 */
export function editorOf(view: GmView, { kind, id }: StateOwner, key: string): ValueEditor {
  const { stateLimits } = view.setup.corrections;
  const limit = Object.hasOwn(stateLimits, key) ? stateLimits[key] : undefined;
  if (limit?.choices) return { type: "choice", choices: limit.choices };

  const states = statesOf(view, kind);
  const sample = [states.get(id), ...states.values()].map((state) => state?.[key] ?? null).find((it) => it !== null);
  const bounded = (limit?.min ?? limit?.max ?? null) !== null;
  const type = limit?.type ?? (bounded || (sample === undefined && isTime(view, key)) ? "number" : typeof sample);
  if (type === "boolean") return { type };
  if (type === "number") {
    const time = isTime(view, key);
    return { type, time, min: limit?.min ?? (time ? 0 : -Infinity), max: limit?.max ?? Infinity };
  }
  const family = namedEntityGroups(view).find((things) => things.some((thing) => thing.id === sample));
  return family ? { type: "choice", choices: [...family.map((thing) => thing.id), null] } : { type: "text" };
}

export function clampAmount({ min, max }: NumberEditor, amount: number): number {
  return Math.min(Math.max(roundOff(amount), min), max);
}

/** Reads a number; or a time, as "90" seconds, "1:30" or "1:01:30". Null for anything else. */
export function parseAmount({ time }: NumberEditor, text: string): number | null {
  const plain = text.trim().replace("−", "-").replace(",", ".");
  if (!time) return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
  if (!/^\d+(:[0-5]\d){0,2}$/.test(plain)) return null;
  return plain.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000;
}
