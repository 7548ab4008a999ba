import { mdiSwapHorizontal } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { RosterEntry, Team } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { CountBadge } from "../ui/CountBadge";
import { PlayerRow } from "./PlayerRow";
import { phoneStatusOf } from "./phoneStatus";
import { formatMembers, sortedByName } from "./players";
import { MAX_TEAM_BUTTONS, TeamSelect } from "./TeamSelect";

/** A shorter roster fits on the screen, and needs no search box. */
const MIN_PLAYERS_FOR_SEARCH = 9;

export function Roster({ host, view, heading }: ConsoleProps & { heading: ComponentChildren }) {
  const [query, setQuery] = useState("");
  const [issuesOnly, setIssuesOnly] = useState(false);
  /** The ids of the players ticked to change team, or null when the host is not moving anyone. */
  const [ticked, setTicked] = useState<string[] | null>(null);
  const { teams } = view.setup;
  const hasManyTeams = teams.length > MAX_TEAM_BUTTONS;

  const searchable = view.roster.length >= MIN_PLAYERS_FOR_SEARCH;
  const withIssues = view.roster.filter(
    (entry) => phoneStatusOf(view, entry).issue || host.alerts.sosLabelOf(entry.id),
  );
  const matches = ({ name, companions = [] }: RosterEntry) =>
    [name, ...companions].some((each) => each.toLowerCase().includes(query.trim().toLowerCase()));
  const shown = sortedByName(searchable ? (issuesOnly ? withIssues : view.roster).filter(matches) : view.roster);

  const moving = view.roster.filter(({ id }) => ticked?.includes(id)).map(({ id }) => id);
  const tick = (id: string) => setTicked(moving.includes(id) ? moving.filter((each) => each !== id) : [...moving, id]);
  const move = async (teamId: string) =>
    (await host.command({ type: "assign", playerIds: moving, teamId })) && setTicked([]);

  const list = (team?: Team) => {
    const members = shown.filter(({ teamId }) => teamId === (team?.id ?? null));
    if (members.length === 0 && (!team || hasManyTeams || shown.length < view.roster.length)) return null;
    return (
      <div key={team?.id}>
        {team && (
          <h3 class="roster-team row" style={{ borderColor: team.color }}>
            <span class="grow">{team.name}</span>
            <span class="hint">{formatMembers(members)}</span>
          </h3>
        )}
        <ul class="roster" aria-label={team ? tr("Players in {team}", { team: team.name }) : tr("Players")}>
          {members.map((entry) => (
            <PlayerRow
              key={entry.id}
              host={host}
              view={view}
              entry={entry}
              tick={ticked ? { on: moving.includes(entry.id), toggle: () => tick(entry.id) } : undefined}
            />
          ))}
        </ul>
      </div>
    );
  };

  return (
    <>
      <div class="row">
        {heading}
        {teams.length > 1 && view.roster.length > 0 && !ticked && (
          <Button icon={mdiSwapHorizontal} onClick={() => setTicked([])}>
            {trc("button: change players' teams", "Move")}
          </Button>
        )}
      </div>
      {searchable && (
        <div class="row">
          <input
            type="search"
            aria-label={tr("Find a player")}
            placeholder={tr("Find a player")}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <button type="button" class="chip" aria-pressed={issuesOnly} onClick={() => setIssuesOnly(!issuesOnly)}>
            {tr("Problems")}{" "}
            <CountBadge count={withIssues.length} label={(count) => trn("{count} player", "{count} players", count)} />
          </button>
        </div>
      )}
      {view.roster.length === 0 ? (
        <p class="hint">{tr("Players appear here as they join.")}</p>
      ) : shown.length === 0 ? (
        <p class="hint">{query ? tr("Nobody has that name.") : tr("Every phone is fine.")}</p>
      ) : (
        [...teams, undefined].map(list)
      )}
      {ticked && (
        <div class="roster-moving chips">
          <strong>
            {moving.length ? trn("Move {count} to", "Move {count} to", moving.length) : tr("Tick those to move")}
          </strong>
          {moving.length > 0 && hasManyTeams && (
            <TeamSelect label={trc("followed by a team", "Move to")} teams={teams} value="" onChange={move} />
          )}
          {moving.length > 0 &&
            !hasManyTeams &&
            teams.map(({ id, name }) => (
              <Button key={id} look="primary" onClick={() => move(id)}>
                {name}
              </Button>
            ))}
          <Button onClick={() => setTicked(null)}>{tr("Done")}</Button>
        </div>
      )}
    </>
  );
}
