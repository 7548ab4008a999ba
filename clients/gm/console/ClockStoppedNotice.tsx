import { expectsSilence } from "../../common/game/view";
import { tr, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";

const causes = () => ({
  restart: tr("The server restarted."),
  outage: tr("Most phones lost their connection."),
  sleep: tr("The server was asleep."),
});

/** Without `seconds` the game waits for as long as it takes. */
function goesOnText(phones: number, seconds?: number): string {
  if (seconds === undefined)
    return trn(
      "The game goes on when {count} more phone is back.",
      "The game goes on when {count} more phones are back.",
      phones,
    );
  return trn(
    "The game goes on when {count} more phone is back, or in {seconds}\u00a0s.",
    "The game goes on when {count} more phones are back, or in {seconds}\u00a0s.",
    phones,
    { seconds },
  );
}

/** Explains why a running game's clock has stopped though nobody paused it: storage has failed, or phones are cut off. */
export function ClockStoppedNotice({ host, view }: ConsoleProps) {
  if (host.group.value?.canSave === false)
    return (
      <Notice tone="warning">
        {tr("The server cannot save.")}{" "}
        {view.setup.latePlay
          ? tr("Runners' clocks go on, and what they do counts once it can.")
          : expectsSilence(view)
            ? tr("The clock runs on, but nobody can act until it can.")
            : tr("The game waits until it can.")}{" "}
        {tr("An SOS, announcements and Call back still work.")}
      </Notice>
    );
  const waiting = host.group.value?.waitingForPhones;
  if (!waiting) return null;
  const more = waiting.needed - waiting.back;
  return (
    <Notice tone="warning">
      <span class="row">
        <span class="grow">
          {causes()[waiting.cause ?? "restart"]}{" "}
          {goesOnText(more, waiting.waitsForFirst ? undefined : waiting.secondsLeft)}
        </span>
        <Button onClick={() => host.command({ type: "resume" })}>{tr("Go on now")}</Button>
      </span>
    </Notice>
  );
}
