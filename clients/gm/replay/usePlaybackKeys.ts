import { useLayoutEffect } from "preact/hooks";
import type { ReplayState } from "./replayState";

const STEP_MS = 5000;
const FINE_STEP_MS = 1000;

/** Whether the focus came from a click. If so, Space should still toggle playback and not press that control again. */
let focusedByPointer = false;
addEventListener("pointerdown", () => (focusedByPointer = true), { capture: true });
addEventListener("keydown", ({ key }) => (focusedByPointer &&= key !== "Tab"), { capture: true });

function commandFor(replayState: ReplayState, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const { playhead } = replayState;
  const stepMs = shiftKey ? FINE_STEP_MS : STEP_MS;
  const commands: Record<string, () => void> = {
    " ": () => playhead.toggle(),
    ArrowLeft: () => playhead.skip(-stepMs),
    ArrowRight: () => playhead.skip(stepMs),
    Home: () => playhead.seek(0),
    End: () => playhead.seek(playhead.lengthMs),
    p: () => replayState.toPreviousEvent(),
    n: () => replayState.toNextEvent(),
    "<": () => playhead.shiftSpeed(-1),
    ">": () => playhead.shiftSpeed(1),
  };
  return commands[key] ?? commands[key.toLowerCase()];
}

/** Whether a key press should be left to the browser, a dialog or the focused control. */
function belongsToFocusedControl({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (focusedByPointer) return false;
  return target.matches("select, input:not([type=range])") || (key === " " && target.matches("button"));
}

export function usePlaybackKeys(replayState: ReplayState): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const command = !belongsToFocusedControl(event) && commandFor(replayState, event);
      if (!command) return;
      // The same keys would otherwise pan the map, or move a practice phone.
      event.preventDefault();
      event.stopPropagation();
      command();
    };
    addEventListener("keydown", press, { capture: true });
    return () => removeEventListener("keydown", press, { capture: true });
  }, [replayState]);
}
