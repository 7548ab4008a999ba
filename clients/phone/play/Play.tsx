import { mdiHelp, mdiPause } from "@mdi/js";
import { EndTime } from "../../common/game/EndTime";
import { needsMap } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import type { GameProps } from "../props";
import { PushCard } from "../safety/PushCard";
import { showSheet } from "../shell/navigation";
import { Hud } from "./Hud";
import { Objective } from "./Objective";
import { PhoneMap } from "./PhoneMap";
import "./play.css";

export function Play(game: GameProps) {
  return (
    <div class="play">
      <Objective {...game} />
      {needsMap(game.view) ? (
        <div class="play-field">
          <PhoneMap {...game} playing />
          <Hud view={game.view} />
        </div>
      ) : (
        <div class="play-summary stack">
          <Hud view={game.view} />
          {game.phone.live && <EndTime view={game.view} />}
          <Button icon={mdiHelp} onClick={() => showSheet({ kind: "rules" })}>
            {tr("How to play")}
          </Button>
          <PushCard phone={game.phone} offerOnly />
        </div>
      )}
    </div>
  );
}

/** The pause banner. It replaces the action buttons, and leaves the map visible. */
export function Paused() {
  return (
    <section class="paused row" role="status">
      <Icon path={mdiPause} />
      <div>
        <h2>{tr("Paused")}</h2>
        <p>{tr("Your host has stopped the clock.")}</p>
      </div>
    </section>
  );
}
