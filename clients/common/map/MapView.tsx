/** A Leaflet map whose layers are Preact children. Text reaches it only through Preact, never as HTML. */

import { type Map as LeafletMap, type LeafletMouseEvent, map as makeMap } from "leaflet";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LatLng } from "../wire";
import { MapContext, useMapEvent } from "./hooks";
import { LabelLayout } from "./LabelLayout";
import { MetreGrid } from "./MetreGrid";
import { Tiles } from "./Tiles";
import "leaflet/dist/leaflet.css";
import "./map.css";

/** Below this zoom a click is too imprecise to pick a point, so it zooms in instead. */
const PICKING_ZOOM = 13;

interface Props {
  label: string;
  onPick?: (position: LatLng) => void;
  /** Shows the grid without tiles, for a game that has no real location. */
  gridOnly?: boolean;
  children: ComponentChildren;
}

export function MapView({ label, onPick, gridOnly, children }: Props) {
  const surface = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<LeafletMap | null>(null);

  useLayoutEffect(() => {
    const element = surface.current as HTMLElement;
    const made = makeMap(element, {
      center: [30, 0],
      zoom: 2,
      minZoom: 1,
      maxZoom: 21,
      zoomSnap: 0.1,
      zoomControl: false,
      attributionControl: false,
      // Leaflet finishes a zoom's animation on a timer, which throws if the screen has changed meanwhile.
      zoomAnimation: false,
      trackResize: false,
    });
    const sizes = new ResizeObserver(() => made.invalidateSize());
    sizes.observe(element);
    setMap(made);
    return () => {
      sizes.disconnect();
      // The layers' own clean-up runs after this one, and needs the map.
      queueMicrotask(() => made.remove());
    };
  }, []);

  useMapEvent(map, "click", ({ latlng }: LeafletMouseEvent) => {
    if (!map || !onPick) return;
    const { lat, lng } = latlng.wrap();
    if (map.getZoom() < PICKING_ZOOM) map.setView(latlng, map.getZoom() + 3);
    else onPick({ lat, lng });
  });
  const picking = Boolean(onPick);
  useLayoutEffect(() => void map?.doubleClickZoom[picking ? "disable" : "enable"](), [map, picking]);

  return (
    <section class="map" aria-label={label} data-picking={picking}>
      <div class="map-surface" ref={surface} />
      {map && (
        <MapContext.Provider value={map}>
          <MetreGrid />
          {!gridOnly && <Tiles />}
          {children}
          <LabelLayout />
        </MapContext.Provider>
      )}
    </section>
  );
}
