import { mdiAccountTie, mdiCalendarClock, mdiChevronRight } from "@mdi/js";
import { formatMoment } from "../../common/format";
import { stageOf } from "../../common/game/view";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Icon } from "../../common/ui/Icon";
import type { HostCard, SessionCard } from "../../common/wire";
import { formatHeadCount } from "../people/players";
import { StageBadge } from "../ui/StageBadge";
import { formatDay } from "../venue/keepUntil";
import { UnreadableSessionCard } from "./UnreadableSessionCard";

interface Props {
  sessions: SessionCard[];
  /** For the operator, who sees every host's sessions. */
  hosts: HostCard[];
  onDelete(code: string): void;
}

export function SessionList({ sessions, hosts, onDelete }: Props) {
  const open = sessions.filter(({ unreadable }) => !unreadable);
  const unreadableSessions = sessions.filter(({ unreadable }) => unreadable);
  return (
    <section class="stack">
      <h2>{trc("heading: the sessions that are open", "Open sessions")}</h2>
      <ul class="card-grid">
        {open.map((session) => (
          <li key={session.code}>
            <a class="card row session-card" href={`#code=${session.code}`}>
              <span class="grow">
                <span class="row">
                  <strong>{session.code}</strong>
                  <StageBadge stage={stageOf({ world: session })} />
                  {session.awaited?.length > 0 && <Badge tone="warning">{tr("Provisional")}</Badge>}
                  {session.alerts > 0 && (
                    <Badge tone={session.sos ? "danger" : "warning"}>
                      {session.sos ? tr("SOS") : trn("{count} alert", "{count} alerts", session.alerts)}
                    </Badge>
                  )}
                </span>
                <span class="hint one-line">{session.name}</span>
                <span class="hint">{formatHeadCount(session.people, session.players)}</span>
                {session.hostId && hosts.length > 0 && (
                  <span class="hint one-line">
                    <Icon path={mdiAccountTie} label={tr("Host")} />{" "}
                    {hosts.find(({ id }) => id === session.hostId)?.name ?? tr("A deleted host")}
                  </span>
                )}
                {session.startsAt && (
                  <span class="hint">
                    <Icon path={mdiCalendarClock} /> {tr("Starts {moment}", { moment: formatMoment(session.startsAt) })}
                  </span>
                )}
                {session.keepUntil && (
                  <span class="hint">
                    <Icon path={mdiCalendarClock} />{" "}
                    {tr("Kept until {day}", { day: formatDay(new Date(session.keepUntil)) })}
                  </span>
                )}
              </span>
              <Icon path={mdiChevronRight} />
            </a>
          </li>
        ))}
        {unreadableSessions.map((session) => (
          <UnreadableSessionCard key={session.code} session={session} onDelete={() => onDelete(session.code)} />
        ))}
      </ul>
    </section>
  );
}
