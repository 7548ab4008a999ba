import { mdiAccountClock, mdiAlert, mdiAlertOctagon, mdiCheck, mdiCheckCircle, mdiMapMarker } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatNames, formatTimeOfDay } from "../../common/format";
import { rosterEntryOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import type { Alert } from "../../common/wire";
import { UnreadMessageAlert } from "../chat/UnreadMessageAlert";
import { peopleOf } from "../people/players";
import type { ConsoleProps } from "../props";
import type { HostSession } from "../session/hostSession";
import { AlarmWarnings } from "./AlarmWarnings";
import { acknowledge, alertText, markSafe, showOnMap } from "./alertActions";
import { ConnectionWarning } from "./ConnectionWarning";
import { DepartedAlert } from "./DepartedAlert";
import { PushWarning } from "./PushWarning";
import { SosAlarm } from "./SosAlarm";
import "./safety.css";
import { tr, trc, trn } from "../../common/i18n/translate";

/** The banners above every tab, which stay until the host deals with them. Several alerts of a kind share one line. */
export function Alerts(props: ConsoleProps) {
  const { host, view } = props;
  const [alerts, calls, helped] = [host.alerts.open.value, host.alerts.openSos.value, host.alerts.beingHelped.value];
  return (
    <section class="alerts" aria-label={tr("Alerts")} aria-live="polite">
      <ConnectionWarning {...props} />
      <AlertGroup
        {...props}
        alerts={calls}
        summary={tr("SOS from {names}", { names: formatNames(calls.map(({ name }) => name)) })}
      />
      <AlertGroup
        {...props}
        alerts={helped}
        summary={tr("{names} are being helped", { names: formatNames(helped.map(({ name }) => name)) })}
      />
      <AlertGroup {...props} alerts={alerts.filter(({ kind }) => kind !== "sos")} />
      <DepartedAlert {...props} />
      <UnreadMessageAlert {...props} />
      {host.ui.tab.value !== "people" && <JoinRequestAlert {...props} />}
      {peopleOf(view).length > 0 && <AlarmWarnings />}
      {peopleOf(view).length > 0 && <PushWarning host={host} />}
      <SosAlarm {...props} calls={calls} />
    </section>
  );
}

function toneOf({ alerts: store }: HostSession, alerts: Alert[]) {
  if (alerts.some((alert) => store.beingHelped.value.includes(alert))) return "danger";
  return alerts[0]?.kind === "sos" ? "alarm" : alerts.every(({ resolved }) => resolved) ? "plain" : "warning";
}

function AlertGroup({ alerts, summary, ...props }: ConsoleProps & { alerts: Alert[]; summary?: string }) {
  const [listing, setListing] = useState(false);
  const [first] = alerts;
  if (listing && !first) setListing(false);
  if (!first) return null;
  const open = alerts.filter(({ resolved }) => !resolved);
  const names = [...new Set((open.length ? open : alerts).map(({ name }) => name))];
  return (
    <>
      {alerts.length === 1 ? (
        <AlertLine {...props} alert={first} />
      ) : (
        <div class="alert-line row" data-tone={toneOf(props.host, alerts)}>
          <Icon path={first.kind === "sos" ? mdiAlertOctagon : mdiAlert} />
          <p class="grow">
            <strong>{summary ?? trn("{count} alert", "{count} alerts", alerts.length)}</strong>{" "}
            {!summary && <span class="one-line">{open.length ? formatNames(names) : tr("All have cleared")}</span>}
          </p>
          <Button onClick={() => setListing(true)}>{trc("button: look through a list", "Review")}</Button>
        </div>
      )}
      {listing && (
        <Dialog title={tr("Alerts")} onClose={() => setListing(false)}>
          <ul class="alert-list">
            {alerts.map((alert) => (
              <li key={alert.id}>
                <AlertLine {...props} alert={alert} />
              </li>
            ))}
          </ul>
          {/* Each SOS must be acknowledged separately. */}
          {first.kind !== "sos" && (
            <Button icon={mdiCheck} onClick={() => acknowledge(props.host, alerts)}>
              {tr("Acknowledge all")}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}

function AlertLine({ host, view, alert }: ConsoleProps & { alert: Alert }) {
  const { kind, name, resolved, raisedAt, madeAt = raisedAt } = alert;
  const helped = host.alerts.beingHelped.value.includes(alert);
  const text = alertText(alert, rosterEntryOf(view, alert.playerId)?.gpsStopped);
  return (
    <div class="alert-line row" data-tone={toneOf(host, [alert])}>
      <Icon path={kind === "sos" ? mdiAlertOctagon : resolved ? mdiCheckCircle : mdiAlert} />
      <p class="grow">
        <strong>{helped ? tr("{player} is being helped", { player: name }) : text}</strong>{" "}
        <time>{formatTimeOfDay(madeAt)}</time>
      </p>
      <Button
        icon={mdiMapMarker}
        label={tr("Show {player} on the map", { player: name })}
        onClick={() => showOnMap(host, alert)}
      />
      {helped ? (
        <Button onClick={() => markSafe(host, alert)}>{tr("Safe now")}</Button>
      ) : kind === "sos" ? (
        <Button onClick={() => acknowledge(host, [alert])}>{tr("I'm on it")}</Button>
      ) : (
        <Button
          icon={mdiCheck}
          label={tr("Acknowledge: {alert}", { alert: text })}
          onClick={() => acknowledge(host, [alert])}
        />
      )}
    </div>
  );
}

function JoinRequestAlert({ host }: ConsoleProps) {
  const waiting = host.group.value?.waiting ?? [];
  const [first] = waiting;
  if (!first) return null;
  return (
    <div class="alert-line row" data-tone="accent">
      <Icon path={mdiAccountClock} />
      <p class="grow">
        <strong>
          {waiting.length === 1
            ? tr("{player} wants to join", { player: first.name })
            : trn("{count} wants to join", "{count} want to join", waiting.length)}
        </strong>
      </p>
      <Button onClick={() => host.ui.openTab("people")}>{trc("button: look through a list", "Review")}</Button>
      {waiting.length === 1 && (
        <Button look="primary" onClick={() => host.command({ type: "admit", playerId: first.id })}>
          {tr("Let in")}
        </Button>
      )}
    </div>
  );
}
