import { mdiAlertOctagon, mdiMapMarker } from "@mdi/js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNames, formatTimeOfDay } from "../../common/format";
import { rosterEntryOf, takesPositions } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import type { Alert } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { alertText, showOnMap } from "./alertActions";
import { useSiren } from "./useSiren";

/**
 * A full-screen alarm that sounds until the host dismisses it. The SOS then stays above the tabs until it is
 * acknowledged.
 */
export function SosAlarm({ host, view, calls }: ConsoleProps & { calls: Alert[] }) {
  const [seen, setSeen] = useState<string[]>([]);
  const call = calls.find(({ id }) => !seen.includes(id));
  if (!call) return null;
  const look = () => {
    setSeen(calls.map(({ id }) => id).filter((id) => id === call.id || seen.includes(id)));
    showOnMap(host, call);
  };
  const { companions = [] } = rosterEntryOf(view, call.playerId) ?? {};
  const hasMap = takesPositions(view) || Boolean(call.position);
  return <Alarm key={call.id} call={call} companions={companions} hasMap={hasMap} onLook={look} />;
}

function Alarm(props: { call: Alert; companions: string[]; hasMap: boolean; onLook(): void }) {
  const { call, companions, hasMap, onLook } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  // Only a modal dialog can rise above another that is already open.
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useSiren(true);
  const time = formatTimeOfDay(call.raisedAt);
  return (
    <dialog ref={dialog} class="sos-alarm" role="alertdialog" aria-label={alertText(call)} onClose={onLook}>
      {/* The focus starts here, so that a key meant for something else does not press the button. */}
      <div class="stack" tabIndex={-1} autofocus>
        <Icon path={mdiAlertOctagon} />
        <h2>{alertText(call)}</h2>
        {companions.length > 0 && <p>{tr("With {names}.", { names: formatNames(companions, Infinity) })}</p>}
        <p>
          {call.madeAt
            ? tr("Pressed at {pressed} without a signal, and arrived at {time}.", {
                pressed: formatTimeOfDay(call.madeAt),
                time,
              })
            : tr("Sent at {time}.", { time })}
          {!call.position && ` ${tr("Their phone gave no position.")}`}
        </p>
        <Button large icon={hasMap ? mdiMapMarker : undefined} onClick={() => dialog.current?.close()}>
          {hasMap ? tr("Show on the map") : trc("an SOS", "Open the call")}
        </Button>
      </div>
    </dialog>
  );
}
