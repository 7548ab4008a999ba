import { mdiAccountAlert, mdiAlertOctagon, mdiWifiOff } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useWakeLock } from "../../common/device/wakeLock";
import { formatNames } from "../../common/format";
import { stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import type { SessionCard } from "../../common/wire";
import { goTo } from "../route";
import { AlarmWarnings } from "../safety/AlarmWarnings";
import { useSiren } from "../safety/useSiren";
import { useSessionList } from "./useSessionList";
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
      {sessions.flatMap(({ code, beingHelped = [], leftWhileOut = [] }) => [
        beingHelped.length > 0 && (
          <SessionAlert key={`${code} helped`} code={code} tone="danger" icon={mdiAlertOctagon}>
            {formatNames(beingHelped)} {beingHelped.length === 1 ? "is" : "are"} being helped
          </SessionAlert>
        ),
        leftWhileOut.length > 0 && (
          <SessionAlert key={`${code} left`} code={code} tone="warning" icon={mdiAccountAlert}>
            {formatNames(leftWhileOut)} left while still out
          </SessionAlert>
        ),
      ])}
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

/** The same banners, for a page that has no list of sessions of its own. */
export function PolledSosBanners({ hostKey }: { hostKey: string }) {
  const { sessions, disconnected } = useSessionList(hostKey);
  return <SosBanners sessions={sessions ?? []} disconnected={disconnected} />;
}

function SessionAlert(props: { code: string; tone: string; icon: string; children: ComponentChildren }) {
  const { code, tone, icon, children } = props;
  return (
    <div class="alert-line row" data-tone={tone}>
      <Icon path={icon} />
      <p class="grow">
        <strong>{children}</strong>
      </p>
      <Button onClick={() => goTo(code)}>Go to {code}</Button>
    </div>
  );
}
