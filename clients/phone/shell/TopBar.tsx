import { Clock } from "../../common/game/Clock";
import { playerName, stageOf, teamName } from "../../common/game/view";
import { ConnectionBadge } from "../../common/ui/ConnectionBadge";
import type { GameProps } from "../props";
import { SosButton } from "../safety/Sos";

export function TopBar({ phone, view }: GameProps) {
  const { setup, world } = view;
  const { id, teamId } = world.you;
  const playing = ["running", "paused"].includes(stageOf(view));
  return (
    <header class="top-bar row">
      {playing && <Clock view={view} />}
      <div class="grow">
        <h1 class="one-line">{playing ? playerName(view, id) : setup.name}</h1>
        <p class="hint one-line">{playing && teamId ? `Team: ${teamName(view, teamId)}` : `Game ${setup.code}`}</p>
      </div>
      <ConnectionBadge status={phone.connection.value?.status.value ?? "closed"} />
      <SosButton />
    </header>
  );
}
