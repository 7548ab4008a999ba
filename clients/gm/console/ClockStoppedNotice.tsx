import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";

/**
 * Explains why a running game's clock has stopped though nobody paused it: storage has failed, or the server restarted.
 */
export function ClockStoppedNotice({ host }: ConsoleProps) {
  if (host.group.value?.canSave === false)
    return (
      <Notice tone="warning">The server cannot save. The game waits until it can. An SOS still reaches you.</Notice>
    );
  const waiting = host.group.value?.waitingForPhones;
  if (!waiting) return null;
  const more = waiting.needed - waiting.back;
  return (
    <Notice tone="warning">
      The server restarted. The game goes on when {more} more {more === 1 ? "phone is" : "phones are"} back, or in{" "}
      {waiting.secondsLeft}&nbsp;s.
    </Notice>
  );
}
