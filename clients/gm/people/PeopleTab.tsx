import { mdiShuffleVariant } from "@mdi/js";
import { formatCount } from "../../common/format";
import { stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Invite } from "../invite/Invite";
import type { DeskProps } from "../props";
import { Fold } from "../ui/Collapsible";
import { Switch } from "../ui/Switch";
import { Admission, Waiting } from "./Admission";
import { headCount, peopleOf } from "./players";
import { Roster } from "./Roster";
import "./people.css";

export function PeopleTab(props: DeskProps) {
  const { gm, view } = props;
  const inLobby = stageOf(view) === "lobby";
  const group = gm.group.value;
  return (
    <>
      <Waiting {...props} />
      <Fold title="Invite and admit" folded={peopleOf(view).length > 0}>
        <Invite {...props} />
        <Admission {...props} />
      </Fold>
      {inLobby && view.setup.teams.length > 1 && (
        <Fold title="Teams" folded>
          <Switch
            label="Players may choose their team"
            on={group?.teamChoice ?? view.setup.teamChoice}
            onSet={(on) => gm.command({ type: "team_choice", on })}
          />
          <Button icon={mdiShuffleVariant} onClick={() => gm.command({ type: "shuffle_teams" })}>
            Shuffle the teams
          </Button>
        </Fold>
      )}
      <section class="panel people stack">
        <Roster {...props} heading={<HeadCount {...props} />} />
      </section>
    </>
  );
}

function HeadCount({ view }: DeskProps) {
  const phones = peopleOf(view).length;
  const [heads, bots] = [headCount(view.roster), view.roster.length - phones];
  const notes = [heads > phones && `on ${formatCount(phones, "phone")}`, bots > 0 && `and ${formatCount(bots, "bot")}`];
  return (
    <h2 class="grow head-count">
      {heads} {heads === 1 ? "person" : "people"} <span class="hint">{notes.filter(Boolean).join(", ")}</span>
    </h2>
  );
}
