import { mdiWifiOff } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { ConsoleProps } from "../props";

/** A reconnection that is quicker than this does not make the screen jump. */
const WARN_AFTER_MS = 1500;

export function ConnectionWarning({ host }: ConsoleProps) {
  const live = host.connection.status.value === "live";
  const [warning, setWarning] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWarning(!live), live ? 0 : WARN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [live]);
  if (!warning) return null;
  return (
    <div class="alert-line row" data-tone="danger">
      <Icon path={mdiWifiOff} />
      <p class="grow">
        <strong>{tr("No connection, so an SOS would not show")}</strong>{" "}
        {tr("Positions are out of date. Trying again…")}
      </p>
    </div>
  );
}
