import { expectsSilence } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";

const CAUSES = {
  restart: "The server restarted.",
  outage: "Most phones lost their connection.",
  sleep: "The server was asleep.",
};

/** Explains why a running game's clock has stopped though nobody paused it: storage has failed, or phones are cut off. */
export function ClockStoppedNotice({ host, view }: ConsoleProps) {
  if (host.group.value?.canSave === false)
    return (
      <Notice tone="warning">
        The server cannot save.{" "}
        {view.setup.latePlay
          ? "Runners' clocks go on, and what they do counts once it can."
          : expectsSilence(view)
            ? "The clock runs on, but nobody can act until it can."
            : "The game waits until it can."}{" "}
        An SOS, announcements and Call back still work.
      </Notice>
    );
  const waiting = host.group.value?.waitingForPhones;
  if (!waiting) return null;
  const more = waiting.needed - waiting.back;
  return (
    <Notice tone="warning">
      <span class="row">
        <span class="grow">
          {CAUSES[waiting.cause ?? "restart"]} The game goes on when {more} more{" "}
          {more === 1 ? "phone is" : "phones are"} back
          {waiting.waitsForFirst ? "" : `, or in ${waiting.secondsLeft}\u00a0s`}.
        </span>
        <Button onClick={() => host.command({ type: "resume" })}>Go on now</Button>
      </span>
    </Notice>
  );
}
