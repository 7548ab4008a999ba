/** Numbers for the `step` of map commands. The server undoes commands in a row with the same number together. */

import type { Command } from "../../common/wire";

export type MapCommand = Extract<
  Command,
  { type: "place" | `${"set" | "add" | "remove"}_zone` | "set_course" | "set_checkpoint" }
>;

/** Presses of an arrow key that are closer together than this are one gesture. */
const GESTURE_GAP_MS = 1000;

export const newStep = () => 1 + Math.floor(Math.random() * 2 ** 30);

let last = { control: "", step: 0, at: 0 };

/** The step for a control that sends a command for each press of a key, such as a slider or a handle. */
export function gestureStep(control: string): number {
  const at = Date.now();
  last = { control, at, step: last.control === control && at - last.at < GESTURE_GAP_MS ? last.step : newStep() };
  return last.step;
}
