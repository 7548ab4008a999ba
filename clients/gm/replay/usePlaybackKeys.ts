import { useLayoutEffect } from "preact/hooks";
import type { Screening } from "./replayState";

const STEP_MS = 5000;
const FINE_STEP_MS = 1000;

/** A control that was only clicked keeps the focus, but its user still means Space to play. */
let focusedByPointer = false;
addEventListener("pointerdown", () => (focusedByPointer = true), { capture: true });
addEventListener("keydown", ({ key }) => (focusedByPointer &&= key !== "Tab"), { capture: true });

function commandFor(screening: Screening, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const { playhead } = screening;
  const stepMs = shiftKey ? FINE_STEP_MS : STEP_MS;
  const commands: Record<string, () => void> = {
    " ": () => playhead.toggle(),
    ArrowLeft: () => playhead.skip(-stepMs),
    ArrowRight: () => playhead.skip(stepMs),
    Home: () => playhead.seek(0),
    End: () => playhead.seek(playhead.lengthMs),
    p: () => screening.toPreviousEvent(),
    n: () => screening.toNextEvent(),
    "<": () => playhead.shiftSpeed(-1),
    ">": () => playhead.shiftSpeed(1),
  };
  return commands[key] ?? commands[key.toLowerCase()];
}

/** Whether the key belongs to what has the focus. */
function isSpokenFor({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (focusedByPointer) return false;
  return target.matches("select, input:not([type=range])") || (key === " " && target.matches("button"));
}

export function useKeys(screening: Screening): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const command = !isSpokenFor(event) && commandFor(screening, event);
      if (!command) return;
      // The same keys would otherwise pan the map, or walk a practice phone.
      event.preventDefault();
      event.stopPropagation();
      command();
    };
    addEventListener("keydown", press, { capture: true });
    return () => removeEventListener("keydown", press, { capture: true });
  }, [screening]);
}
