import { mdiAccountAlert, mdiAlertOctagon, mdiWifiOff } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useWakeLock } from "../../common/device/wakeLock";
import { formatNames } from "../../common/format";
import { stageOf } from "../../common/game/view";
import { tr, trn } from "../../common/i18n/translate";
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
    <section class="sos-banners" aria-label={tr("Alerts")} aria-live="assertive">
      {calling.map(({ code, name, sos }) => (
        <div key={code} class="alert-line row" data-tone="alarm">
          <Icon path={mdiAlertOctagon} />
          <p class="grow">
            <strong>
              {sos > 1
                ? trn("{count} SOS call in {code}", "{count} SOS calls in {code}", sos, { code })
                : tr("SOS in {code}", { code })}
            </strong>{" "}
            <span class="one-line">{name}</span>
          </p>
          <Button onClick={() => goTo(code)}>{tr("Open {code}", { code })}</Button>
        </div>
      ))}
      {sessions.flatMap(({ code, beingHelped = [], leftWhileOut = [] }) => [
        beingHelped.length > 0 && (
          <SessionAlert key={`${code} helped`} code={code} tone="danger" icon={mdiAlertOctagon}>
            {trn("{names} is being helped", "{names} are being helped", beingHelped.length, {
              names: formatNames(beingHelped),
            })}
          </SessionAlert>
        ),
        leftWhileOut.length > 0 && (
          <SessionAlert key={`${code} left`} code={code} tone="warning" icon={mdiAccountAlert}>
            {trn("{names} left while still out", "{names} left while still out", leftWhileOut.length, {
              names: formatNames(leftWhileOut),
            })}
          </SessionAlert>
        ),
      ])}
      {disconnected && (
        <div class="alert-line row" data-tone="warning">
          <Icon path={mdiWifiOff} />
          <p class="grow">{tr("The server is not answering, so an SOS would not show here")}</p>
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
      <Button onClick={() => goTo(code)}>{tr("Go to {code}", { code })}</Button>
    </div>
  );
}
