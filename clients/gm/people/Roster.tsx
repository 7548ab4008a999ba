import { mdiSwapHorizontal } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import type { RosterEntry, Team } from "../../common/world";
import type { DeskProps } from "../props";
import { Count } from "../ui/CountBadge";
import { PlayerRow } from "./PlayerRow";
import { conditionOf } from "./phoneStatus";
import { byName, formatMembers } from "./players";

/** With fewer, all of them are in sight at once. */
const SEARCHABLE_FROM = 9;

export function Roster({ gm, view, heading }: DeskProps & { heading: ComponentChildren }) {
  const [sought, setSought] = useState("");
  const [troubledOnly, setTroubledOnly] = useState(false);
  /** Those ticked to change team, while the GM is moving people. */
  const [ticked, setTicked] = useState<string[] | null>(null);
  const { teams } = view.setup;

  const searchable = view.roster.length >= SEARCHABLE_FROM;
  const troubled = view.roster.filter((entry) => conditionOf(view, entry).trouble || gm.alerts.needOf(entry.id));
  const matches = ({ name, companions = [] }: RosterEntry) =>
    [name, ...companions].some((each) => each.toLowerCase().includes(sought.trim().toLowerCase()));
  const shown = byName(searchable ? (troubledOnly ? troubled : view.roster).filter(matches) : view.roster);

  const moving = view.roster.filter(({ id }) => ticked?.includes(id)).map(({ id }) => id);
  const tick = (id: string) => setTicked(moving.includes(id) ? moving.filter((each) => each !== id) : [...moving, id]);
  const move = async (teamId: string) =>
    (await gm.command({ type: "assign", playerIds: moving, teamId })) && setTicked([]);

  const list = (team?: Team) => {
    const members = shown.filter(({ teamId }) => teamId === (team?.id ?? null));
    if (members.length === 0 && (!team || shown.length < view.roster.length)) return null;
    return (
      <div key={team?.id}>
        {team && (
          <h3 class="roster-team row" style={{ borderColor: team.color }}>
            <span class="grow">{team.name}</span>
            <span class="hint">{formatMembers(members)}</span>
          </h3>
        )}
        <ul class="roster" aria-label={team ? `Players in ${team.name}` : "Players"}>
          {members.map((entry) => (
            <PlayerRow
              key={entry.id}
              gm={gm}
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
            Move
          </Button>
        )}
      </div>
      {searchable && (
        <div class="row">
          <input
            type="search"
            aria-label="Find a player"
            placeholder="Find a player"
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
          <button type="button" class="chip" aria-pressed={troubledOnly} onClick={() => setTroubledOnly(!troubledOnly)}>
            Problems <Count count={troubled.length} of="players" />
          </button>
        </div>
      )}
      {view.roster.length === 0 ? (
        <p class="hint">Players appear here as they join.</p>
      ) : shown.length === 0 ? (
        <p class="hint">{sought ? "Nobody has that name." : "Every phone is fine."}</p>
      ) : (
        [...teams, undefined].map(list)
      )}
      {ticked && (
        <div class="roster-moving chips">
          <strong>{moving.length ? `Move ${moving.length} to` : "Tick those to move"}</strong>
          {moving.length > 0 &&
            teams.map(({ id, name }) => (
              <Button key={id} look="primary" onClick={() => move(id)}>
                {name}
              </Button>
            ))}
          <Button onClick={() => setTicked(null)}>Done</Button>
        </div>
      )}
    </>
  );
}
