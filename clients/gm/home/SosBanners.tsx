import { mdiAlertOctagon, mdiWifiOff } from "@mdi/js";
import { useWakeLock } from "../../common/device/wakeLock";
import { stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import type { SessionCard } from "../../common/wire";
import { goTo } from "../route";
import { AlarmWarnings } from "../safety/AlarmWarnings";
import { useSiren } from "../safety/useSiren";
import "../safety/safety.css";

/**
 * Shows and sounds any session's SOS on the home page, since a host who has left the session's screen must still get
 * it.
 */
export function SosBanners({ sessions, disconnected }: { sessions: SessionCard[]; disconnected: boolean }) {
  const calling = sessions.filter(({ sos }) => sos > 0);
  const peopleOut = sessions.some((session) => session.people > 0 && stageOf({ world: session }) !== "lobby");
  useSiren(calling.length > 0);
  useWakeLock(peopleOut);
  return (
    <section class="sos-banners" aria-label="Alerts" aria-live="assertive">
      {calling.map(({ code, name, sos }) => (
        <div key={code} class="alert-line row" data-tone="alarm">
          <Icon path={mdiAlertOctagon} />
          <p class="grow">
            <strong>
              {sos > 1 ? `${sos} SOS calls` : "SOS"} in {code}
            </strong>{" "}
            <span class="one-line">{name}</span>
          </p>
          <Button onClick={() => goTo(code)}>Open {code}</Button>
        </div>
      ))}
      {disconnected && (
        <div class="alert-line row" data-tone="warning">
          <Icon path={mdiWifiOff} />
          <p class="grow">The server is not answering, so an SOS would not show here</p>
        </div>
      )}
      {(peopleOut || calling.length > 0) && <AlarmWarnings />}
    </section>
  );
}
