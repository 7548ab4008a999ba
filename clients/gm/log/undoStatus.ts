import type { GmWorld, LogLine } from "../../common/wire";

/** Whether a log line's action still counts. `skipped` means that undoing an earlier action made it illegal. */
export function undoStatusOf(
  { seq }: LogLine,
  world: Pick<GmWorld, "undone" | "skipped">,
): "stands" | "undone" | "skipped" {
  if (seq === undefined) return "stands";
  if (world.undone.includes(seq)) return "undone";
  return world.skipped.includes(seq) ? "skipped" : "stands";
}
