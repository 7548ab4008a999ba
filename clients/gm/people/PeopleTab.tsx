import { stageOf } from "../../common/game/view";
import { Invite } from "../invite/Invite";
import type { ConsoleProps } from "../props";
import { Collapsible } from "../ui/Collapsible";
import { Admission, WaitingList } from "./Admission";
import { ClassListPanel } from "./ClassListPanel";
import { PlayerCodesPanel } from "./PlayerCodesPanel";
import { headCount, peopleOf } from "./players";
import { Roster } from "./Roster";
import { TeamsPanel } from "./TeamsPanel";
import "./people.css";
import { tr, trn } from "../../common/i18n/translate";

export function PeopleTab(props: ConsoleProps) {
  const { host, view } = props;
  const inLobby = stageOf(view) === "lobby";
  const group = host.group.value;
  return (
    <>
      <WaitingList {...props} />
      <Collapsible title={tr("Invite and admit")} collapsed={peopleOf(view).length > 0}>
        <Invite {...props} />
        <Admission {...props} />
      </Collapsible>
      {inLobby && (view.setup.teams.length > 1 || view.setup.maxTeams) && (
        <Collapsible title={tr("Teams")} collapsed>
          <TeamsPanel {...props} />
        </Collapsible>
      )}
      {view.world.players.some(({ code }) => code) && (
        <Collapsible title={tr("Players' codes")} collapsed>
          <PlayerCodesPanel {...props} />
        </Collapsible>
      )}
      <Collapsible title={tr("Class list")} collapsed={!(inLobby && group?.classList)}>
        <ClassListPanel {...props} />
      </Collapsible>
      <section class="panel people stack">
        <Roster {...props} heading={<HeadCount {...props} />} />
      </section>
    </>
  );
}

function HeadCount({ view }: ConsoleProps) {
  const phones = peopleOf(view).length;
  const [heads, bots] = [headCount(view.roster), view.roster.length - phones];
  const notes = [
    heads > phones && trn("on {count} phone", "on {count} phones", phones),
    bots > 0 && trn("and {count} bot", "and {count} bots", bots),
  ];
  return (
    <h2 class="grow head-count">
      {trn("{count} person", "{count} people", heads)} <span class="hint">{notes.filter(Boolean).join(", ")}</span>
    </h2>
  );
}
