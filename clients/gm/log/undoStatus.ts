import type { LogLine } from "../../common/messages";
import type { GmWorld } from "../../common/world";

/** Whether what a line tells of still counts. `skipped` is what an undo of something earlier has made illegal. */
export function fateOf({ seq }: LogLine, world: Pick<GmWorld, "undone" | "skipped">): "stands" | "undone" | "skipped" {
  if (seq === undefined) return "stands";
  if (world.undone.includes(seq)) return "undone";
  return world.skipped.includes(seq) ? "skipped" : "stands";
}
