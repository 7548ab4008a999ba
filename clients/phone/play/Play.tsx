import { mdiPause } from "@mdi/js";
import { Icon } from "../../common/ui/Icon";
import type { GameProps } from "../props";
import { Hud } from "./Hud";
import { Objective } from "./Objective";
import { PhoneMap } from "./PhoneMap";
import "./play.css";

export function Play(game: GameProps) {
  return (
    <div class="play">
      <Objective {...game} />
      <div class="play-field">
        <PhoneMap {...game} playing />
        <Hud view={game.view} />
      </div>
    </div>
  );
}

/** The pause banner. It replaces the action buttons, and leaves the map visible. */
export function Paused() {
  return (
    <section class="paused row" role="status">
      <Icon path={mdiPause} />
      <div>
        <h2>Paused</h2>
        <p>Your host has stopped the clock.</p>
      </div>
    </section>
  );
}
