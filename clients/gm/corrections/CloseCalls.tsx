/** Close calls that their targets denied or left unanswered, which the host can count with one press. */

import { formatTime } from "../../common/format";
import type { GmView } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import type { Dispute } from "../../common/wire";
import type { ConsoleProps } from "../props";
import "../log/log.css";
import { tr, trc, trn } from "../../common/i18n/translate";

/** After this much game time a close call is left to the log. Most need no ruling, so none has to be dismissed. */
const RECENT_MS = 120_000;
const MAX_LISTED = 3;
/** A counted row makes way for the next, which the second half of a double tap must not count too. */
const DOUBLE_TAP_MS = 700;
let pressedAt = Number.NEGATIVE_INFINITY;

/** Newest first. */
export function recentDisputes({ world }: GmView): Dispute[] {
  return (world.disputes ?? []).filter(({ elapsedMs }) => world.elapsedMs - elapsedMs < RECENT_MS).reverse();
}

/** Renders nothing once the close call has been counted, or is too old to count. */
export function CountCloseCallButton({ host, view, disputeId }: ConsoleProps & { disputeId: string }) {
  const dispute = view.world.disputes?.find(({ id }) => id === disputeId);
  if (!dispute) return null;
  const count = async () => {
    if (performance.now() - pressedAt < DOUBLE_TAP_MS) return;
    pressedAt = performance.now();
    if (await host.command({ type: "correct", kind: "close_call", disputeId }))
      host.toaster.show(tr("Counted. The log can undo it."));
  };
  return (
    <span class="count-close-call">
      <Button
        label={trc("accept a player's action as done", "Count it: {action}", { action: dispute.text })}
        onClick={count}
      >
        {trc("accept a player's action as done", "Count it")}
      </Button>
    </span>
  );
}

export function CloseCallsPanel({ host, view }: ConsoleProps) {
  const disputes = recentDisputes(view);
  return (
    <>
      <ol class="log" aria-label={trc("actions that narrowly failed or were denied", "Close calls")}>
        {disputes.slice(0, MAX_LISTED).map(({ id, elapsedMs, text }) => (
          <li key={id}>
            <time>{formatTime(elapsedMs)}</time> <span class="grow">{text}</span>
            <CountCloseCallButton host={host} view={view} disputeId={id} />
          </li>
        ))}
      </ol>
      {disputes.length > MAX_LISTED && (
        <Button onClick={() => host.ui.openTab("log")}>
          {trn("{count} more in the log", "{count} more in the log", disputes.length - MAX_LISTED)}
        </Button>
      )}
    </>
  );
}
