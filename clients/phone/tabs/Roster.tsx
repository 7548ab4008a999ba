import { formatDistance, formatNames, formatTime } from "../../common/format";
import { marksIn, type PhoneView, teamInitials } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import type { RosterEntry, Team } from "../../common/wire";
import { Card } from "../shell/Page";
import "./tabs.css";

/** A team's dot, drawn like its players' markers on the map. */
export function TeamDot({ view, team }: { view: PhoneView; team: Team }) {
  return (
    <span class="team-dot" style={{ background: team.color }}>
      <span class="pin-team" data-initials={teamInitials(view, team.id)} />
    </span>
  );
}

/** Everyone, with the player's own team first. */
export function Roster({ view }: { view: PhoneView }) {
  const { setup, roster, world } = view;
  const own = (team: Team) => Number(team.id === world.you.teamId);
  const teams = [...setup.teams].sort((one, other) => own(other) - own(one));
  return (
    <Card title={trn("{count} player", "{count} players", roster.length)}>
      {[...teams, null].map((team) => {
        const members = roster.filter(({ teamId }) => (teamId ?? null) === (team?.id ?? null));
        return (
          members.length > 0 && (
            <div key={team?.id}>
              {team && (
                <h3 class="row roster-team">
                  <TeamDot view={view} team={team} /> {team.name}
                  {own(team) > 0 && world.you.appearsAs !== undefined && (
                    <Badge tone="warning">{trc("badge of a team", "secret")}</Badge>
                  )}
                </h3>
              )}
              <ul class="rows" aria-label={team?.name ?? tr("Players")}>
                {members.map((entry) => (
                  <Member key={entry.id} view={view} entry={entry} />
                ))}
              </ul>
            </div>
          )
        );
      })}
    </Card>
  );
}

function Member({ view: { setup, world }, entry }: { view: PhoneView; entry: RosterEntry }) {
  const seen = world.players.find(({ id }) => id === entry.id);
  const away = seen && world.you.position && formatDistance(distanceMeters(world.you.position, seen.position));
  return (
    <li class="row">
      <div class="grow">
        <strong>{entry.name}</strong>{" "}
        {entry.id === world.you.id && <Badge tone="accent">{trc("badge of a player", "you")}</Badge>}
        {entry.isBot && <Badge>{tr("bot")}</Badge>} {entry.benched && <Badge>{tr("sitting out")}</Badge>}{" "}
        {entry.finished && <Badge>{trc("badge of a player", "finished")}</Badge>}{" "}
        {world.status === "started" &&
          marksIn(setup, seen?.state).map((mark) => (
            <Badge key={mark} tone="warning">
              {mark}
            </Badge>
          ))}
        {entry.companions?.length ? (
          <p class="hint">{tr("with {names}", { names: formatNames(entry.companions, 6) })}</p>
        ) : null}
      </div>
      <span class="hint roster-away">
        {seen?.stale ? tr("no signal") : away}
        {seen?.ageMs ? `, ${tr("{duration} ago", { duration: formatTime(seen.ageMs) })}` : ""}
      </span>
    </li>
  );
}
