import { formatNames } from "../../common/format";
import { awaitedNames } from "../../common/game/view";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";

const phonesOf = (names: string[]) => `the ${names.length === 1 ? "phone" : "phones"} of ${formatNames(names, 12)}`;

/** Names the players whose phones are still to report, and lets the host stop waiting for them. */
export function ProvisionalNotice({ host, view }: ConsoleProps) {
  const awaited = awaitedNames(host.evening.value, view);
  if (awaited.length === 0) return null;
  return (
    <Notice tone="warning">
      <div class="stack">
        <p>Waiting for {phonesOf(awaited)}. What they did without a signal counts when it arrives.</p>
        <ConfirmButton
          look="plain"
          question="Close the results?"
          consequence={`The results become final. Nothing that is still on ${phonesOf(awaited)} will count.`}
          answer="Close them"
          onConfirm={() => host.command({ type: "close_results" })}
        >
          Close results
        </ConfirmButton>
      </div>
    </Notice>
  );
}

/** For a step that would close provisional results. */
export function ProvisionalWarning({ host, view }: ConsoleProps) {
  const awaited = awaitedNames(host.evening.value, view);
  if (awaited.length === 0) return null;
  return (
    <Notice tone="warning">
      The results are provisional. If you go on, nothing that is still on {phonesOf(awaited)} will count.
    </Notice>
  );
}
