import { mdiAccountClock, mdiAlert, mdiAlertOctagon, mdiCheck, mdiCheckCircle, mdiMapMarker } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatNames, formatTimeOfDay } from "../../common/format";
import { stageOf } from "../../common/game/view";
import type { Alert } from "../../common/messages";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import { Preview } from "../chat/UnreadMessageAlert";
import { peopleOf } from "../people/players";
import type { DeskProps } from "../props";
import type { Gm } from "../session/hostSession";
import { acknowledge, describe, markSafe, showOnMap } from "./alertActions";
import { Muted } from "./MutedNotice";
import { SosAlarm } from "./SosAlarm";
import "./safety.css";

/** Above every tab: what needs the GM, until they have dealt with it. Many of a kind take one line. */
export function Alerts(props: DeskProps) {
  const { gm, view } = props;
  const [alerts, calls, helped] = [gm.alerts.open.value, gm.alerts.calls.value, gm.alerts.beingHelped.value];
  return (
    <section class="alerts" aria-label="Alerts" aria-live="polite">
      <Strip {...props} alerts={calls} summary={`SOS from ${formatNames(calls.map(({ name }) => name))}`} />
      <Strip {...props} alerts={helped} summary={`${formatNames(helped.map(({ name }) => name))} are being helped`} />
      <Strip {...props} alerts={alerts.filter(({ kind }) => kind !== "sos")} />
      <Preview {...props} />
      {gm.desk.tab.value !== "people" && <Knocking {...props} />}
      {peopleOf(view).length > 0 && stageOf(view) !== "lobby" && <Muted />}
      <SosAlarm {...props} calls={calls} />
    </section>
  );
}

function toneOf({ alerts: board }: Gm, alerts: Alert[]) {
  if (alerts.some((alert) => board.beingHelped.value.includes(alert))) return "danger";
  return alerts[0]?.kind === "sos" ? "alarm" : alerts.every(({ resolved }) => resolved) ? "plain" : "warning";
}

function Strip({ alerts, summary, ...props }: DeskProps & { alerts: Alert[]; summary?: string }) {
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
        <div class="alert-line row" data-tone={toneOf(props.gm, alerts)}>
          <Icon path={first.kind === "sos" ? mdiAlertOctagon : mdiAlert} />
          <p class="grow">
            <strong>{summary ?? `${alerts.length} alerts`}</strong>{" "}
            {!summary && <span class="one-line">{open.length ? formatNames(names) : "All have cleared"}</span>}
          </p>
          <Button onClick={() => setListing(true)}>Review</Button>
        </div>
      )}
      {listing && (
        <Dialog title="Alerts" onClose={() => setListing(false)}>
          <ul class="alert-list">
            {alerts.map((alert) => (
              <li key={alert.id}>
                <AlertLine {...props} alert={alert} />
              </li>
            ))}
          </ul>
          {/* Each call for help is answered on its own. */}
          {first.kind !== "sos" && (
            <Button icon={mdiCheck} onClick={() => acknowledge(props.gm, alerts)}>
              Acknowledge all
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}

function AlertLine({ gm, alert }: DeskProps & { alert: Alert }) {
  const { kind, name, resolved, raisedAt } = alert;
  const helped = gm.alerts.beingHelped.value.includes(alert);
  return (
    <div class="alert-line row" data-tone={toneOf(gm, [alert])}>
      <Icon path={kind === "sos" ? mdiAlertOctagon : resolved ? mdiCheckCircle : mdiAlert} />
      <p class="grow">
        <strong>{helped ? `${name} is being helped` : describe(alert)}</strong> <time>{formatTimeOfDay(raisedAt)}</time>
      </p>
      <Button icon={mdiMapMarker} label={`Show ${name} on the map`} onClick={() => showOnMap(gm, alert)} />
      {helped ? (
        <Button onClick={() => markSafe(gm, alert)}>Safe now</Button>
      ) : kind === "sos" ? (
        <Button onClick={() => acknowledge(gm, [alert])}>I'm on it</Button>
      ) : (
        <Button icon={mdiCheck} label={`Acknowledge: ${describe(alert)}`} onClick={() => acknowledge(gm, [alert])} />
      )}
    </div>
  );
}

function Knocking({ gm }: DeskProps) {
  const waiting = gm.group.value?.waiting ?? [];
  const [first] = waiting;
  if (!first) return null;
  return (
    <div class="alert-line row" data-tone="accent">
      <Icon path={mdiAccountClock} />
      <p class="grow">
        <strong>{waiting.length === 1 ? `${first.name} wants to join` : `${waiting.length} want to join`}</strong>
      </p>
      <Button onClick={() => gm.desk.open("people")}>Review</Button>
      {waiting.length === 1 && (
        <Button look="primary" onClick={() => gm.command({ type: "admit", playerId: first.id })}>
          Let in
        </Button>
      )}
    </div>
  );
}
