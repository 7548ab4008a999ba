/** Draws everything on the map except players: extension layers, zones, points, annotations, items and markers. */

import { mdiNavigation, mdiRhombus } from "@mdi/js";
import { latLngBounds } from "leaflet";
import { bearingDegrees } from "../geo";
import { ItemIcon } from "../icons/ItemIcon";
import { Icon } from "../ui/Icon";
import type { Annotation, MapZone, Setup, World, ZoneLook } from "../wire";
import { ExtensionLayers } from "./ExtensionLayers";
import { MarkerPins } from "./MarkerPins";
import { Pin } from "./Pin";
import { Area, Line, Ring } from "./shapes";

const ANNOTATION_COLOR = "#6b7b70";

interface VenueView {
  setup: Pick<Setup, "map" | "itemTypes"> & Partial<Pick<Setup, "teams">>;
  world: Pick<World, "zones" | "items" | "layers" | "markers">;
}

export function VenueLayer({ view: { setup, world } }: { view: VenueView }) {
  const looks = new Map(world.zones.map((look) => [look.id, look]));
  const types = new Map(setup.itemTypes.map((type) => [type.kind, type]));
  return (
    <>
      <ExtensionLayers layers={world.layers} />
      {setup.map.zones.map((zone) => (
        <Zone
          key={zone.id}
          zone={zone}
          look={looks.get(zone.id)}
          drawnOn={Boolean(world.layers?.length || setup.map.overlay)}
        />
      ))}
      {world.zones.map((look) => look.made && <MadeZone key={look.id} look={look} />)}
      {setup.map.annotations.map((annotation, index) => (
        <AnnotationLayer key={`${annotation.kind} ${index}`} annotation={annotation} />
      ))}
      {setup.map.points.map(({ id, name, position }) => (
        <Pin key={id} position={position} level="thing">
          <Icon path={mdiRhombus} />
          <span class="pin-name">{name}</span>
        </Pin>
      ))}
      {world.items.map(({ id, kind, position }) => (
        <Pin key={id} position={position} level="thing">
          <ItemIcon type={types.get(kind)} labelled />
        </Pin>
      ))}
      <MarkerPins markers={world.markers} teams={setup.teams} />
    </>
  );
}

/**
 * With `drawnOn` (an extension or an overlay draws the map), the play area has no tint, which would muddy its colours.
 */
function Zone({ zone, look, drawnOn }: { zone: MapZone; look?: ZoneLook; drawnOn: boolean }) {
  const shape = look?.shape ?? zone.shape;
  const color = look?.color ?? zone.color;
  const label = look?.label ?? zone.name;
  if (shape.length === 0) return null;
  if (zone.playArea) return <Area shape={shape} color={color} weight={3} fillOpacity={drawnOn ? 0 : 0.08} />;
  return (
    <>
      <Area shape={shape} color={color} fillOpacity={0.25} dashArray={zone.blocked ? "2 6" : undefined} />
      <Pin position={latLngBounds(shape.flat(2)).getCenter()} level="label">
        <span class="pin-text">{label}</span>
      </Pin>
    </>
  );
}

function MadeZone({ look: { shape = [], color, label, labelAt } }: { look: ZoneLook }) {
  if (shape.length === 0) return null;
  return (
    <>
      <Area shape={shape} color={color} fillOpacity={0.25} />
      {labelAt && (
        <Pin position={labelAt} level="label">
          <span class="pin-text">{label}</span>
        </Pin>
      )}
    </>
  );
}

function AnnotationLayer({ annotation }: { annotation: Annotation }) {
  const color = annotation.color ?? ANNOTATION_COLOR;
  switch (annotation.kind) {
    case "text":
      return (
        <Pin position={annotation.position} level="label">
          <span class="pin-text">{annotation.text}</span>
        </Pin>
      );
    case "circle":
      return <Ring center={annotation.center} radiusMeters={annotation.radiusMeters} color={color} fillOpacity={0} />;
    case "line":
      return <Line from={annotation.from} to={annotation.to} color={color} />;
    case "arrow":
      return (
        <>
          <Line from={annotation.from} to={annotation.to} color={color} />
          <Pin position={annotation.to} level="label">
            <span style={{ color, transform: `rotate(${bearingDegrees(annotation.from, annotation.to)}deg)` }}>
              <Icon path={mdiNavigation} />
            </span>
          </Pin>
        </>
      );
  }
}
