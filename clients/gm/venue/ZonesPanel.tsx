import { mdiPencilOutline, mdiQrcode, mdiRhombus, mdiShapeCirclePlus } from "@mdi/js";
import { formatArea } from "../../common/format";
import { tr, trc } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import type { VenueZone } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { ImportButton } from "./import/ImportButton";
import { outsidePlayArea, outsideWarning } from "./outsidePlayArea";
import { addZone, venueEditorOf, zonesWithDraft } from "./venueEditor";
import "./venue.css";

function summaryOf({ placement, areaSquareMeters, challenge }: VenueZone): string {
  if (!placement) return challenge?.prompt || tr("Not placed");
  if (!areaSquareMeters) return tr("Not drawn");
  return challenge?.prompt || formatArea(areaSquareMeters);
}

/** Lists every zone and point. Selecting one shows its handles on the map. */
export function ZonesPanel({ host, view }: ConsoleProps) {
  const venueEditor = venueEditorOf(host);
  const { venue, map, placement } = view.setup;
  const selection = venueEditor.selection.value;
  const [outside, warning] = [outsidePlayArea(map), outsideWarning(map)];
  const drafted = [...zonesWithDraft({ host, view }, "clue"), ...zonesWithDraft({ host, view }, "outline")];
  const markIfAmong = (features: { id: string }[], id: string) =>
    features.some((feature) => feature.id === id) && <Badge tone="warning">{trc("the play area", "Outside")}</Badge>;
  return (
    <>
      {warning && <Notice tone="warning">{warning}.</Notice>}
      {venue.misfits.length > 0 && (
        <>
          <Notice tone="warning">{venue.misfits.join(". ")}.</Notice>
          <Button onClick={() => host.command({ type: "divide_area" })}>{tr("Divide the area again")}</Button>
        </>
      )}
      <ul class="zones" aria-label={tr("Zones and points")}>
        {venue.zones
          .filter(({ checkpoint }) => !checkpoint)
          .map((zone) => (
            <li key={zone.id}>
              <button
                type="button"
                aria-current={selection?.zoneId === zone.id}
                disabled={!placement}
                onClick={() => venueEditor.select({ zoneId: zone.id })}
              >
                <span class="zone-swatch" style={{ color: map.zones.find(({ id }) => id === zone.id)?.color }} />
                <span class="grow">
                  <strong class="one-line">{zone.name}</strong>
                  <span class="hint one-line">{summaryOf(zone)}</span>
                </span>
                {drafted.includes(zone) && <Badge tone="warning">{tr("Draft")}</Badge>}
                {markIfAmong(outside.zones, zone.id)}
                {zone.challenge?.qr && <Icon path={mdiQrcode} label={tr("Has a printed code")} />}
              </button>
              <Button
                look="quiet"
                icon={mdiPencilOutline}
                label={tr("Edit {zone}", { zone: zone.name })}
                onClick={() => venueEditor.edit(zone.id)}
              />
            </li>
          ))}
        {venue.points.map(({ id, name, position }) => (
          <li key={`point ${id}`}>
            <button
              type="button"
              aria-current={selection?.pointId === id}
              disabled={!placement}
              onClick={() => venueEditor.select({ pointId: id })}
            >
              <Icon path={mdiRhombus} />
              <span class="grow">
                <strong class="one-line">{name}</strong>
                <span class="hint one-line">{position ? trc("on a map", "Point") : tr("Not placed")}</span>
              </span>
              {markIfAmong(outside.points, id)}
            </button>
          </li>
        ))}
      </ul>
      <div class="venue-buttons">
        <Button icon={mdiShapeCirclePlus} disabled={!placement} onClick={() => addZone(host, {})}>
          {tr("Add a zone")}
        </Button>
        <ImportButton host={host} view={view} />
      </div>
      <p class="hint">
        {tr("A new zone is a landmark.")}{" "}
        {venue.takesCourse
          ? tr("Checkpoints are listed under Course.")
          : tr("For one more that counts in the game, choose a zone and copy it.")}
      </p>
    </>
  );
}
