import { mdiAccountAlert, mdiMapMarker } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatNames, formatTimeOfDay } from "../../common/format";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import type { DepartedPlayer } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { showOnMap } from "./alertActions";
import { namesOf } from "./rollCall";

/** Names those who left in mid-game, until a host accounts for them. During a recall they are in the register. */
export function DepartedAlert({ host, view }: ConsoleProps) {
  const [listing, setListing] = useState(false);
  const missing = host.rollCall.departed.filter(({ id, unexpected }) => unexpected && !host.rollCall.isBack(id));
  if (missing.length === 0 || view.world.recall) {
    if (listing) setListing(false);
    return null;
  }
  const show = ({ id, position }: DepartedPlayer) => showOnMap(host, { playerId: id, position });
  return (
    <>
      <div class="alert-line row" data-tone="warning">
        <Icon path={mdiAccountAlert} />
        <p class="grow">
          <strong>
            {trn("{names} left while still out", "{names} left while still out", missing.length, {
              names: formatNames(namesOf(missing)),
            })}
          </strong>
        </p>
        <Button onClick={() => setListing(true)}>{trc("button: look through a list", "Review")}</Button>
      </div>
      {listing && (
        <Dialog title={tr("Left while still out")} onClose={() => setListing(false)}>
          <p>
            {tr(
              "Their phones no longer report, and would not get a recall. Account for them once you know they are safe.",
            )}
          </p>
          <ul class="alert-list">
            {missing.map((one) => (
              <li key={one.id} class="alert-line row" data-tone="warning">
                <p class="grow">
                  <strong>{formatNames(namesOf([one]), Infinity)}</strong> <time>{formatTimeOfDay(one.leftAt)}</time>
                </p>
                {one.position && (
                  <Button
                    icon={mdiMapMarker}
                    label={tr("Show where {player} left", { player: one.name })}
                    onClick={() => show(one)}
                  />
                )}
                <Button onClick={() => accountFor({ host, view }, one)}>{tr("Accounted for")}</Button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** Asks first, because the next row moves up under the finger, and the name cannot be brought back. */
function accountFor({ host }: ConsoleProps, one: DepartedPlayer): void {
  host.confirmation.value = {
    title: tr("Do you know where {player} is?", { player: one.name }),
    text: tr("Their name and last position leave every host's console."),
    yes: tr("They are safe"),
    onYes: () => host.rollCall.tick(one.id, true),
  };
}
