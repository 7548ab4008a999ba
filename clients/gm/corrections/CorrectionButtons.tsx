/** The buttons that open a correction's dialog, on a player's sheet and on the Game tab. */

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
import { needsMap, playerName } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import { laterPhases } from "./GameDialogs";
import { StateTable } from "./StateTable";
import { ownerName, stateOwnersOf } from "./stateOwners";

export function PlayerCorrections({ host, view, playerId }: ConsoleProps & { playerId: string }) {
  const { corrections, teams, itemTypes } = view.setup;
  const put = () =>
    host.ui.pick({
      prompt: tr("Tap where {player} should be", { player: playerName(view, playerId) }),
      onPick: (position) => host.pendingCorrection.open({ about: "position", playerId, position }),
    });
  return (
    <>
      <div class="correction-buttons">
        {corrections.verbs.map((verb) => (
          <Button
            key={verb.verb}
            icon={mdiWhistleOutline}
            onClick={() => host.pendingCorrection.open({ about: "action", playerId, verb })}
          >
            {trc("accept a player's action as done", "Count: {action}", { action: verb.label })}
          </Button>
        ))}
        {teams.length > 1 && (
          <Button
            icon={mdiAccountSwitchOutline}
            onClick={() => host.pendingCorrection.open({ about: "team", playerId })}
          >
            {tr("Change team")}
          </Button>
        )}
        {itemTypes.length > 0 && (
          <Button icon={mdiGiftOutline} onClick={() => host.pendingCorrection.open({ about: "giving", playerId })}>
            {tr("Give an item")}
          </Button>
        )}
        {needsMap(view) && (
          <Button icon={mdiMapMarkerAccountOutline} onClick={put}>
            {tr("Put on the map")}
          </Button>
        )}
      </div>
      <StateTable host={host} view={view} owner={{ kind: "player", id: playerId }} />
    </>
  );
}

export function GameCorrections({ host, view }: ConsoleProps) {
  const owners = stateOwnersOf(view).map((owner) => ({ owner, key: `${owner.kind} ${owner.id}` }));
  const [wanted, setWanted] = useState<string>();
  const shown = owners.find(({ key }) => key === wanted) ?? owners[0];
  const { result } = view.world;
  const clockMatters = view.setup.corrections.hasClock && (!result || result.reason === "countdown");
  const pickThenOpen = (about: "placing" | "removing", prompt: string) => () =>
    host.ui.pick({ prompt, onPick: (position) => host.pendingCorrection.open({ about, position }) });
  return (
    <>
      <p class="hint">
        {needsMap(view)
          ? tr("To correct a player, tap them on the map or under People.")
          : tr("To correct a player, tap them under People.")}
      </p>
      <div class="correction-buttons">
        {clockMatters && (
          <Button icon={mdiClockEditOutline} onClick={() => host.pendingCorrection.open({ about: "clock" })}>
            {tr("Change the clock")}
          </Button>
        )}
        {laterPhases(view).length > 0 && (
          <Button icon={mdiSkipNextOutline} onClick={() => host.pendingCorrection.open({ about: "phase" })}>
            {tr("Skip ahead")}
          </Button>
        )}
        {view.setup.itemTypes.length > 0 && (
          <Button icon={mdiMapMarkerPlusOutline} onClick={pickThenOpen("placing", tr("Tap where the item should lie"))}>
            {tr("Place an item")}
          </Button>
        )}
        {view.world.items.length > 0 && (
          <Button icon={mdiMapMarkerMinusOutline} onClick={pickThenOpen("removing", tr("Tap the item to remove"))}>
            {tr("Remove an item")}
          </Button>
        )}
        {view.world.rulings?.map((ruling) => (
          <Button
            key={ruling.kind}
            icon={mdiWhistleOutline}
            onClick={() => host.pendingCorrection.open({ about: "added", ruling })}
          >
            {ruling.label}
          </Button>
        ))}
      </div>
      {shown && (
        <>
          <fieldset class="chips state-owners" aria-label={tr("Whose state")}>
            {owners.map(({ owner, key }) => (
              <button
                key={key}
                type="button"
                class="chip"
                aria-pressed={key === shown.key}
                onClick={() => setWanted(key)}
              >
                <span class="one-line">{ownerName(view, owner)}</span>
              </button>
            ))}
          </fieldset>
          <StateTable host={host} view={view} owner={shown.owner} />
        </>
      )}
    </>
  );
}
