/** Remembers the previous game's boundary. The next game brings its own map, which may not fit the same park. */

import { type Signal, signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { Setup, Shape } from "../../common/wire";
import { playAreaOf } from "../venue/outsidePlayArea";

export interface LastMap {
  code: string;
  gameNumber: number;
  outline: Shape;
  /** Whether to offer reusing `outline`: true if the host drew it, and the next game is not a saved venue. */
  offered: boolean;
}

const stored = new Stored<LastMap>("tab", "lastMap");
const lastMap: Signal<LastMap | null> = signal(stored.read());

/** Stores the previous game's map. Pass null once the host has checked the new one. */
export function setLastMap(last: LastMap | null): void {
  stored.write(last);
  lastMap.value = last;
}

/** The previous game's map, if this game's boundary differs and the host has not yet checked it. */
export function replacedMap({ code, gameNumber, map }: Setup): LastMap | null {
  const [last, area] = [lastMap.value, playAreaOf(map)];
  if (!area || last?.code !== code || last.gameNumber + 1 !== gameNumber) return null;
  return JSON.stringify(area.shape) === JSON.stringify(last.outline) ? null : last;
}
