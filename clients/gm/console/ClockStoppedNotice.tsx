import { Notice } from "../../common/ui/Notice";
import type { DeskProps } from "../props";

/** Why the clock of a running game stands still though nobody has paused it. */
export function Holdup({ gm }: DeskProps) {
  if (gm.group.value?.canSave === false)
    return (
      <Notice tone="warning">The server cannot save. The game waits until it can. An SOS still reaches you.</Notice>
    );
  const waiting = gm.group.value?.waitingForPhones;
  if (!waiting) return null;
  const more = waiting.needed - waiting.back;
  return (
    <Notice tone="warning">
      The server restarted. The game goes on when {more} more {more === 1 ? "phone is" : "phones are"} back, or in{" "}
      {waiting.secondsLeft}&nbsp;s.
    </Notice>
  );
}
