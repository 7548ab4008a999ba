import { mdiCrosshairsGps, mdiDeleteOutline, mdiMapMarkerOutline } from "@mdi/js";
import { tr, trc } from "../../../common/i18n/translate";
import { Button } from "../../../common/ui/Button";
import type { GmSetup, VenueZone } from "../../../common/wire";
import type { HostSession } from "../../session/hostSession";
import { gestureStep } from "../undoSteps";
import { hostPosition } from "../venueEditor";
import { controlsOf, moveCheckpoint, reorderCheckpoint } from "./courseEditor";

interface Props {
  host: HostSession;
  venue: GmSetup["venue"];
  zone: VenueZone;
}

/** What can be done with the selected checkpoint, apart from editing it. */
export function CheckpointButtons({ host, venue, zone }: Props) {
  const { id, name, placement } = zone;
  const controls = controlsOf(venue);
  const index = controls.indexOf(zone);
  const moveByTap = () =>
    host.ui.pick({
      prompt: tr("Tap the new place of {checkpoint}", { checkpoint: name }),
      onPick: (spot) => moveCheckpoint(host, zone, spot),
    });
  const moveToHost = async () => {
    const view = host.view.peek();
    const here = view && (await hostPosition({ host, view }));
    if (here && (await moveCheckpoint(host, zone, here))) host.ui.panTo(here);
  };
  const remove = async () => {
    if (await host.command({ type: "remove_zone", zoneId: id }))
      host.toaster.show(tr("Removed {checkpoint}. Undo brings it back.", { checkpoint: name }));
  };
  return (
    <div class="venue-toolbar-buttons checkpoint-buttons">
      {index >= 0 && (
        <select
          aria-label={tr("Number in the course")}
          value={index}
          onChange={(event) =>
            reorderCheckpoint(host, venue, id, Number(event.currentTarget.value), gestureStep(`order ${id}`))
          }
        >
          {controls.map((_, at) => (
            <option key={at} value={at}>
              {tr("No. {number}", { number: at + 1 })}
            </option>
          ))}
        </select>
      )}
      <Button look="quiet" icon={mdiMapMarkerOutline} disabled={!placement} onClick={moveByTap}>
        {trc("button", "Move")}
      </Button>
      <Button look="quiet" icon={mdiCrosshairsGps} disabled={!placement} onClick={moveToHost}>
        {tr("To me")}
      </Button>
      {index >= 0 && zone.removable && (
        <Button look="quiet" icon={mdiDeleteOutline} onClick={remove}>
          {tr("Remove")}
        </Button>
      )}
    </div>
  );
}
