/** The ground that the last game was played on. Another game brings its own map, which may not fit there. */

import { type Signal, signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { Setup, Shape } from "../../common/world";
import { playAreaOf } from "../venue/outsidePlayArea";

export interface LastMap {
  code: string;
  gameNumber: number;
  outline: Shape;
  /** Whether the next game is offered that outline: it is the host's own, and the next game has none of theirs. */
  offered: boolean;
}

const stored = new Stored<LastMap>("tab", "lastMap");
const lastMap: Signal<LastMap | null> = signal(stored.read());

/** With null, the host has looked the new map over. */
export function noteLastMap(last: LastMap | null): void {
  stored.write(last);
  lastMap.value = last;
}

/** The last game's map, for as long as this one's is another that the host has not looked over. */
export function replacedMap({ code, gameNumber, map }: Setup): LastMap | null {
  const [last, area] = [lastMap.value, playAreaOf(map)];
  if (!area || last?.code !== code || last.gameNumber + 1 !== gameNumber) return null;
  return JSON.stringify(area.shape) === JSON.stringify(last.outline) ? null : last;
}
