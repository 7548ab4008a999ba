import { mdiCheckBold } from "@mdi/js";
import { tr, trn } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { GameProps } from "../props";
import { Card } from "../shell/Page";
import { TeamDot } from "../tabs/Roster";

const MAX_TEAMS_WITHOUT_SCROLLING = 6;

/** Lets a player change team in the lobby. It is optional, since everyone is assigned a team on joining. */
export function TeamChoice({ phone, view }: GameProps) {
  const { setup, roster, world } = view;
  const teams = setup.teams.filter(({ id }) => !setup.secretTeams?.includes(id));
  if (!setup.teamChoice || teams.length < 2) return null;
  const choose = (teamId: string) =>
    phone.send({ type: "choose_team", teamId }) ||
    phone.notifications.error(tr("No connection. Try again in a moment."));
  return (
    <Card title={tr("Change team?")}>
      <div class="team-choice" data-many={teams.length > MAX_TEAMS_WITHOUT_SCROLLING}>
        {teams.map((team) => (
          <button
            key={team.id}
            type="button"
            class="row"
            aria-pressed={team.id === world.you.teamId}
            onClick={() => choose(team.id)}
          >
            <TeamDot view={view} team={team} />
            <span class="grow">
              <strong>{team.name}</strong>{" "}
              <span class="hint">
                {trn("{count} player", "{count} players", roster.filter(({ teamId }) => teamId === team.id).length)}
              </span>
            </span>
            {team.id === world.you.teamId && <Icon path={mdiCheckBold} />}
          </button>
        ))}
      </div>
    </Card>
  );
}
