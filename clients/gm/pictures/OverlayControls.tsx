import { mdiDeleteOutline, mdiMapPlus } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { formatDistance } from "../../common/format";
import { distanceMeters } from "../../common/geo";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";
import { newStep } from "../venue/undoSteps";
import { applyOverlay, isOffOverlay, middleOf } from "./overlay";

const MAX_BYTES = 20 * 1024 * 1024;

/** Chooses, replaces or removes the host's own map. */
export function OverlayControls({ host, view }: ConsoleProps) {
  const { map, placement } = view.setup;
  const picker = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState(false);
  const [error, setError] = useState<string | null>(null);

  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
    if (!file) return;
    if (file.size > MAX_BYTES) return setError(tr("The file is larger than the limit of 20 MiB. Export it smaller."));
    setError(null);
    setReading(true);
    await applyOverlay(host, file, newStep()).catch((failure) => setError(errorMessage(failure)));
    setReading(false);
  };
  const { overlay } = map;
  const [playArea] = view.setup.venue.zones;
  const center = playArea?.placement ?? placement;
  return (
    <>
      <p class="hint">
        {overlay
          ? tr("Your own map is drawn over the street map, here and on every phone.")
          : tr("Draw an orienteering or site map over the street map, from a KMZ file.")}
      </p>
      <div class="row">
        <Button icon={mdiMapPlus} disabled={reading} onClick={() => picker.current?.click()}>
          {reading ? tr("Reading the map…") : overlay ? tr("Choose another KMZ") : tr("Choose a KMZ")}
        </Button>
        {overlay && (
          <Button
            look="quiet"
            icon={mdiDeleteOutline}
            label={tr("Remove your own map")}
            onClick={() => host.command({ type: "set_overlay", overlay: null })}
          />
        )}
      </div>
      {/* No `accept`: phones do not know .kmz, and would grey it out. */}
      <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      {error && <Notice tone="danger">{error}</Notice>}
      {overlay && center && isOffOverlay(overlay, center) && (
        <>
          <Notice tone="warning">
            {tr("The game is {distance} from the middle of this map.", {
              distance: formatDistance(distanceMeters(center, middleOf(overlay))),
            })}
          </Notice>
          <Button onClick={() => host.command({ type: "place", ...middleOf(overlay) })}>
            {tr("Move the game onto it")}
          </Button>
        </>
      )}
    </>
  );
}
