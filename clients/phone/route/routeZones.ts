/** The zones that a snapshot's route names, whether they are on the map or hidden. */

import type { PhoneView } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { contains } from "../../common/shapes";
import type { LatLng, RouteZone, Shape } from "../../common/wire";

/** A circle round a shape, so that most zones are ruled out by one distance. */
const circles = new WeakMap<Shape, { center: LatLng; radiusMeters: number }>();

function circleRound(shape: Shape) {
  let circle = circles.get(shape);
  if (!circle) {
    const corners = shape.flat(2);
    const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
    const center = { lat: middle(corners.map(({ lat }) => lat)), lng: middle(corners.map(({ lng }) => lng)) };
    circle = { center, radiusMeters: Math.max(...corners.map((corner) => distanceMeters(center, corner))) };
    circles.set(shape, circle);
  }
  return circle;
}

export function centerOf({ shape }: RouteZone): LatLng {
  return circleRound(shape).center;
}

export function isIn({ shape }: RouteZone, spot: LatLng): boolean {
  const { center, radiusMeters } = circleRound(shape);
  return distanceMeters(center, spot) <= radiusMeters && contains(shape, spot);
}

const indexes = new WeakMap<PhoneView, Map<string, RouteZone>>();

/** By id. A zone that has not been placed is left out. */
export function zonesOf(view: PhoneView): ReadonlyMap<string, RouteZone> {
  let index = indexes.get(view);
  if (!index) {
    const looks = new Map(view.world.zones.map((look) => [look.id, look]));
    const shown = view.setup.map.zones.map(({ id, name, color, shape }) => {
      const look = looks.get(id) ?? { id, color, label: name };
      return { name, shape: look.shape ?? shape, look };
    });
    const zones = [...shown, ...(view.world.you.route?.hiddenZones ?? [])];
    index = new Map(zones.filter(({ shape }) => shape.length > 0).map((zone) => [zone.look.id, zone]));
    indexes.set(view, index);
  }
  return index;
}
