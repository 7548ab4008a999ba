/** What the console and the practice phone in its iframe share: the keys, the postMessage types and the URL format. */

import { parseLatLng } from "./geo";
import type { LatLng } from "./wire";

export type Control = "up" | "down" | "left" | "right" | "act";

/** By `KeyboardEvent.code`, so that WASD is the same four keys on every layout. */
const KEYS: Record<string, Control> = {
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  Space: "act",
};

/** Posted by the console into the frame, so that steering works whichever of the two has the focus. */
export type Steering = { type: "hold"; controls: Control[] } | { type: "run_to"; position: LatLng };

/** Reports the controls that are held down, whenever they change. Returns a function that stops it. */
export function watchControls(report: (controls: Control[]) => void): () => void {
  const held = new Map<string, Control>();
  const changed = () => report([...new Set(held.values())]);
  const listening = new AbortController();
  const { signal } = listening;

  const press = (event: KeyboardEvent) => {
    const control = KEYS[event.code];
    if (!control || event.ctrlKey || event.metaKey || event.altKey || needsKeys(event.target)) return;
    event.preventDefault();
    // The map would take the arrows for panning.
    event.stopPropagation();
    if (held.has(event.code)) return;
    held.set(event.code, control);
    changed();
  };
  const releaseAll = () => {
    held.clear();
    changed();
  };
  addEventListener("keydown", press, { signal, capture: true });
  addEventListener("keyup", (event) => held.delete(event.code) && changed(), { signal });
  addEventListener("blur", releaseAll, { signal });
  return () => listening.abort();
}

/**
 * Whether the focused element needs the steering keys. Inputs and dialogs do. Buttons do not need Space, since Enter
 * presses them too.
 */
function needsKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input, textarea, select, dialog, [contenteditable]") !== null;
}

/** The URL of a practice phone. It stays on this origin even if the join link has a public one. */
export function practiceUrl(joinUrl: string, name: string, start: LatLng): string {
  const url = new URL(joinUrl, location.origin);
  const fragment = new URLSearchParams(url.hash.slice(1));
  fragment.set("practice", name);
  fragment.set("at", `${start.lat.toFixed(7)},${start.lng.toFixed(7)}`);
  return `${url.pathname}#${fragment}`;
}

/** Reads what `practiceUrl` put in the fragment. Null on a real phone. */
export function readPractice(fragment: URLSearchParams): { name: string; start: LatLng } | null {
  const name = fragment.get("practice");
  const start = parseLatLng(fragment.get("at") ?? "");
  return name && start ? { name, start } : null;
}
