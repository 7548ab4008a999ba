import { formatNames } from "../../common/format";
import { awaitedNames } from "../../common/game/view";
import { tr, trn } from "../../common/i18n/translate";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";

const MAX_NAMES = 12;

/** Names the players whose phones are still to report, and lets the host stop waiting for them. */
export function ProvisionalNotice({ host, view }: ConsoleProps) {
  const awaited = awaitedNames(host.evening.value, view);
  if (awaited.length === 0) return null;
  const names = formatNames(awaited, MAX_NAMES);
  return (
    <Notice tone="warning">
      <div class="stack">
        <p>
          {trn(
            "Waiting for the phone of {names}. What they did without a signal counts when it arrives.",
            "Waiting for the phones of {names}. What they did without a signal counts when it arrives.",
            awaited.length,
            { names },
          )}
        </p>
        <ConfirmButton
          look="plain"
          question={tr("Close the results?")}
          consequence={trn(
            "The results become final. Nothing that is still on the phone of {names} will count.",
            "The results become final. Nothing that is still on the phones of {names} will count.",
            awaited.length,
            { names },
          )}
          answer={tr("Close them")}
          onConfirm={() => host.command({ type: "close_results" })}
        >
          {tr("Close results")}
        </ConfirmButton>
      </div>
    </Notice>
  );
}

/** For a step that would close provisional results. */
export function ProvisionalWarning({ host, view }: ConsoleProps) {
  const awaited = awaitedNames(host.evening.value, view);
  if (awaited.length === 0) return null;
  const names = formatNames(awaited, MAX_NAMES);
  return (
    <Notice tone="warning">
      {trn(
        "The results are provisional. If you go on, nothing that is still on the phone of {names} will count.",
        "The results are provisional. If you go on, nothing that is still on the phones of {names} will count.",
        awaited.length,
        { names },
      )}
    </Notice>
  );
}
