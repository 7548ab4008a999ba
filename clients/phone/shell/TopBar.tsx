import { Clock } from "../../common/game/Clock";
import { playerName, stageOf, teamName } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { ConnectionBadge } from "../../common/ui/ConnectionBadge";
import type { GameProps } from "../props";
import { SosButton } from "../safety/Sos";
import { tab } from "./navigation";

export function TopBar({ phone, view }: GameProps) {
  const { setup, world } = view;
  const { id, teamId } = world.you;
  const playing = ["running", "paused"].includes(stageOf(view));
  const subtitle =
    playing && teamId ? tr("Team: {team}", { team: teamName(view, teamId) }) : tr("Game {code}", { code: setup.code });
  // Chat has no room for the offline notice, and in play the badge may be only a dot.
  const saysOffline = playing && !phone.live && tab.value === "chat";
  return (
    <header class="top-bar row">
      {playing && <Clock view={view} />}
      <div class="grow">
        <h1 class="one-line">{playing ? playerName(view, id) : setup.name}</h1>
        <p class="hint one-line">{saysOffline ? <strong>{tr("No connection")}</strong> : subtitle}</p>
      </div>
      <ConnectionBadge status={phone.connection.value?.status.value ?? "closed"} />
      <SosButton />
    </header>
  );
}
