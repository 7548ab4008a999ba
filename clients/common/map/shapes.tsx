/** Vector layers. Each is made once, then moved and restyled in place. */

import { circle, type Path, type PathOptions, polygon, polyline } from "leaflet";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LatLng, Shape } from "../wire";
import { useLayer } from "./hooks";

export type Stroke = Pick<PathOptions, "color" | "weight" | "opacity" | "fillOpacity" | "dashArray">;

function usePath<P extends Path>(make: (options: PathOptions) => P, stroke: Stroke): P {
  const [path] = useState(() => make({ interactive: false }));
  const { color, weight = 2, opacity = 1, fillOpacity = 0.15, dashArray } = stroke;
  useLayoutEffect(
    () => void path.setStyle({ color, weight, opacity, fillOpacity, dashArray }),
    [path, color, weight, opacity, fillOpacity, dashArray],
  );
  useLayer(path);
  return path;
}

export function Area({ shape, ...stroke }: { shape: Shape } & Stroke) {
  const path = usePath((options) => polygon(shape, { ...options, smoothFactor: 0.1 }), stroke);
  useLayoutEffect(() => void path.setLatLngs(shape), [path, shape]);
  return null;
}

export function Line({ from, to, ...stroke }: { from: LatLng; to: LatLng } & Stroke) {
  const path = usePath((options) => polyline([from, to], options), stroke);
  useLayoutEffect(() => void path.setLatLngs([from, to]), [path, from, to]);
  return null;
}

export function Ring({ center, radiusMeters, ...stroke }: { center: LatLng; radiusMeters: number } & Stroke) {
  const path = usePath((options) => circle(center, { ...options, radius: radiusMeters }), stroke);
  useLayoutEffect(() => void path.setLatLng(center).setRadius(radiusMeters), [path, center, radiusMeters]);
  return null;
}
