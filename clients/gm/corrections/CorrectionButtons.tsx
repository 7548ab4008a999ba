/** Where corrections begin: on a player's sheet, and on the Game tab. */

import {
  mdiAccountSwitchOutline,
  mdiClockEditOutline,
  mdiGiftOutline,
  mdiMapMarkerAccountOutline,
  mdiMapMarkerMinusOutline,
  mdiMapMarkerPlusOutline,
  mdiSkipNextOutline,
  mdiWhistleOutline,
} from "@mdi/js";
import { useState } from "preact/hooks";
import { playerName } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import type { DeskProps } from "../props";
import { laterPhases } from "./GameDialogs";
import { StateTable } from "./StateTable";
import { keeperName, keepersOf } from "./stateOwners";

export function PlayerCalls({ gm, view, playerId }: DeskProps & { playerId: string }) {
  const { corrections, teams, itemTypes } = view.setup;
  const put = () =>
    gm.desk.pick({
      prompt: `Tap where ${playerName(view, playerId)} should be`,
      onPick: (position) => gm.referee.raise({ about: "position", playerId, position }),
    });
  return (
    <>
      <div class="referee-calls">
        {corrections.verbs.map((verb) => (
          <Button
            key={verb.verb}
            icon={mdiWhistleOutline}
            onClick={() => gm.referee.raise({ about: "action", playerId, verb })}
          >
            Count: {verb.label}
          </Button>
        ))}
        {teams.length > 1 && (
          <Button icon={mdiAccountSwitchOutline} onClick={() => gm.referee.raise({ about: "team", playerId })}>
            Change team
          </Button>
        )}
        {itemTypes.length > 0 && (
          <Button icon={mdiGiftOutline} onClick={() => gm.referee.raise({ about: "giving", playerId })}>
            Give an item
          </Button>
        )}
        <Button icon={mdiMapMarkerAccountOutline} onClick={put}>
          Put on the map
        </Button>
      </div>
      <StateTable gm={gm} view={view} keeper={{ kind: "player", id: playerId }} />
    </>
  );
}

export function GameCalls({ gm, view }: DeskProps) {
  const keepers = keepersOf(view).map((keeper) => ({ keeper, key: `${keeper.kind} ${keeper.id}` }));
  const [wanted, setWanted] = useState<string>();
  const shown = keepers.find(({ key }) => key === wanted) ?? keepers[0];
  const { result } = view.world;
  const clockMatters = view.setup.corrections.hasClock && (!result || result.reason === "countdown");
  const atSpot = (about: "placing" | "removing", prompt: string) => () =>
    gm.desk.pick({ prompt, onPick: (position) => gm.referee.raise({ about, position }) });
  return (
    <>
      <p class="hint">To correct a player, tap them on the map or under People.</p>
      <div class="referee-calls">
        {clockMatters && (
          <Button icon={mdiClockEditOutline} onClick={() => gm.referee.raise({ about: "clock" })}>
            Change the clock
          </Button>
        )}
        {laterPhases(view).length > 0 && (
          <Button icon={mdiSkipNextOutline} onClick={() => gm.referee.raise({ about: "phase" })}>
            Skip ahead
          </Button>
        )}
        {view.setup.itemTypes.length > 0 && (
          <Button icon={mdiMapMarkerPlusOutline} onClick={atSpot("placing", "Tap where the item should lie")}>
            Place an item
          </Button>
        )}
        {view.world.items.length > 0 && (
          <Button icon={mdiMapMarkerMinusOutline} onClick={atSpot("removing", "Tap the item to remove")}>
            Remove an item
          </Button>
        )}
        {view.world.rulings?.map((ruling) => (
          <Button
            key={ruling.kind}
            icon={mdiWhistleOutline}
            onClick={() => gm.referee.raise({ about: "added", ruling })}
          >
            {ruling.label}
          </Button>
        ))}
      </div>
      {shown && (
        <>
          <fieldset class="chips keepers" aria-label="Whose state">
            {keepers.map(({ keeper, key }) => (
              <button
                key={key}
                type="button"
                class="chip"
                aria-pressed={key === shown.key}
                onClick={() => setWanted(key)}
              >
                <span class="one-line">{keeperName(view, keeper)}</span>
              </button>
            ))}
          </fieldset>
          <StateTable gm={gm} view={view} keeper={shown.keeper} />
        </>
      )}
    </>
  );
}
