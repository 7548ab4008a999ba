import { mdiShuffleVariant } from "@mdi/js";
import { formatCount } from "../../common/format";
import { stageOf } from "../../common/game/view";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Invite } from "../invite/Invite";
import type { ConsoleProps } from "../props";
import { Collapsible } from "../ui/Collapsible";
import { Switch } from "../ui/Switch";
import { Admission, WaitingList } from "./Admission";
import { headCount, peopleOf } from "./players";
import { Roster } from "./Roster";
import "./people.css";

export function PeopleTab(props: ConsoleProps) {
  const { host, view } = props;
  const inLobby = stageOf(view) === "lobby";
  const group = host.group.value;
  return (
    <>
      <WaitingList {...props} />
      <Collapsible title="Invite and admit" collapsed={peopleOf(view).length > 0}>
        <Invite {...props} />
        <Admission {...props} />
      </Collapsible>
      {inLobby && view.setup.teams.length > 1 && (
        <Collapsible title="Teams" collapsed>
          <Switch
            label="Players may choose their team"
            on={group?.teamChoice ?? view.setup.teamChoice}
            onSet={(on) => host.command({ type: "team_choice", on })}
          />
          <ConfirmButton
            look="plain"
            icon={mdiShuffleVariant}
            question="Shuffle the teams?"
            consequence="Everyone is dealt a team at random. The teams as they are now cannot be brought back."
            answer="Shuffle"
            onConfirm={() => host.command({ type: "shuffle_teams" })}
          >
            Shuffle the teams
          </ConfirmButton>
        </Collapsible>
      )}
      <section class="panel people stack">
        <Roster {...props} heading={<HeadCount {...props} />} />
      </section>
    </>
  );
}

function HeadCount({ view }: ConsoleProps) {
  const phones = peopleOf(view).length;
  const [heads, bots] = [headCount(view.roster), view.roster.length - phones];
  const notes = [heads > phones && `on ${formatCount(phones, "phone")}`, bots > 0 && `and ${formatCount(bots, "bot")}`];
  return (
    <h2 class="grow head-count">
      {heads} {heads === 1 ? "person" : "people"} <span class="hint">{notes.filter(Boolean).join(", ")}</span>
    </h2>
  );
}
