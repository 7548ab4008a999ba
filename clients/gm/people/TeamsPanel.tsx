import { mdiPencilOutline, mdiShuffleVariant } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatNames } from "../../common/format";
import { tr, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import type { ConsoleProps } from "../props";
import { Switch } from "../ui/Switch";
import { TeamsDialog } from "./TeamsDialog";

export function TeamsPanel({ host, view }: ConsoleProps) {
  const [editing, setEditing] = useState(false);
  const { teams, maxTeams, teamChoice } = view.setup;
  return (
    <>
      {maxTeams && (
        <div class="row">
          <p class="grow roster-names">
            <strong>{trn("{count} team", "{count} teams", teams.length)}</strong>{" "}
            <span class="hint one-line">{formatNames(teams.map(({ name }) => name))}</span>
          </p>
          <Button icon={mdiPencilOutline} onClick={() => setEditing(true)}>
            {tr("Set the teams")}
          </Button>
        </div>
      )}
      {editing && maxTeams && (
        <TeamsDialog host={host} view={view} maxTeams={maxTeams} onClose={() => setEditing(false)} />
      )}
      {teams.length > 1 && (
        <>
          <Switch
            label={tr("Players may choose their team")}
            on={host.group.value?.teamChoice ?? teamChoice}
            onSet={(on) => host.command({ type: "team_choice", on })}
          />
          <ConfirmButton
            look="plain"
            icon={mdiShuffleVariant}
            question={tr("Shuffle the teams?")}
            consequence={tr("Everyone is dealt a team at random. The teams as they are now cannot be brought back.")}
            answer={tr("Shuffle")}
            onConfirm={() => host.command({ type: "shuffle_teams" })}
          >
            {tr("Shuffle the teams")}
          </ConfirmButton>
        </>
      )}
    </>
  );
}
