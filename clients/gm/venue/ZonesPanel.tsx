import { mdiPencilOutline, mdiQrcode, mdiRhombus, mdiShapeCirclePlus } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatArea } from "../../common/format";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import type { VenueZone } from "../../common/world";
import type { DeskProps } from "../props";
import { ImportButton } from "./import/ImportButton";
import { straysOn, straysWarning } from "./outsidePlayArea";
import { addZone, surveyOf } from "./venueEditor";
import { ZoneDialog } from "./ZoneDialog";
import "./venue.css";

function summaryOf({ placement, areaSquareMeters, challenge }: VenueZone): string {
  if (!placement) return challenge?.prompt || "Not placed";
  if (!areaSquareMeters) return "Not drawn";
  return challenge?.prompt || formatArea(areaSquareMeters);
}

/** Every zone and point. Choosing one puts the map's handles on it. */
export function Zones({ gm, view }: DeskProps) {
  const survey = surveyOf(gm);
  const [editing, setEditing] = useState<string | null>(null);
  const { venue, map, placement } = view.setup;
  const choice = survey.choice.value;
  const edited = venue.zones.find(({ id }) => id === editing);
  const [strays, warning] = [straysOn(map), straysWarning(map)];
  const markIfAmong = (outside: { id: string }[], id: string) =>
    outside.some((stray) => stray.id === id) && <Badge tone="warning">Outside</Badge>;
  return (
    <>
      {warning && <Notice tone="warning">{warning}.</Notice>}
      <ul class="zones" aria-label="Zones and points">
        {venue.zones.map((zone) => (
          <li key={zone.id}>
            <button
              type="button"
              aria-current={choice?.zoneId === zone.id}
              disabled={!placement}
              onClick={() => survey.choose({ zoneId: zone.id })}
            >
              <span class="zone-swatch" style={{ color: map.zones.find(({ id }) => id === zone.id)?.color }} />
              <span class="grow">
                <strong class="one-line">{zone.name}</strong>
                <span class="hint one-line">{summaryOf(zone)}</span>
              </span>
              {markIfAmong(strays.zones, zone.id)}
              {zone.challenge?.qr && <Icon path={mdiQrcode} label="Has a printed code" />}
            </button>
            <Button
              look="quiet"
              icon={mdiPencilOutline}
              label={`Edit ${zone.name}`}
              onClick={() => setEditing(zone.id)}
            />
          </li>
        ))}
        {venue.points.map(({ id, name, position }) => (
          <li key={`point ${id}`}>
            <button
              type="button"
              aria-current={choice?.pointId === id}
              disabled={!placement}
              onClick={() => survey.choose({ pointId: id })}
            >
              <Icon path={mdiRhombus} />
              <span class="grow">
                <strong class="one-line">{name}</strong>
                <span class="hint one-line">{position ? "Point" : "Not placed"}</span>
              </span>
              {markIfAmong(strays.points, id)}
            </button>
          </li>
        ))}
      </ul>
      <div class="venue-ways">
        <Button icon={mdiShapeCirclePlus} disabled={!placement} onClick={() => addZone(gm, {})}>
          Add a zone
        </Button>
        <ImportButton gm={gm} view={view} />
      </div>
      <p class="hint">A new zone is a landmark. For one more that counts in the game, choose a zone and copy it.</p>
      {edited && <ZoneDialog gm={gm} view={view} zone={edited} onClose={() => setEditing(null)} />}
    </>
  );
}
