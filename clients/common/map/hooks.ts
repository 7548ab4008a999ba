/** The context and hooks through which a child of `MapView` uses the Leaflet map. */

import type { Layer, Map as LeafletMap } from "leaflet";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

export const MapContext = createContext<LeafletMap | null>(null);

export function useMap(): LeafletMap {
  const map = useContext(MapContext);
  if (!map) throw new Error("A map layer must be inside a MapView.");
  return map;
}

/** Calls the latest `handler` on any of Leaflet's `events`, whose names are separated by spaces. */
export function useMapEvent<Event>(map: LeafletMap | null, events: string, handler: (event: Event) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: unknown) => latest.current(event as Event);
    map?.on(events, listener);
    return () => void map?.off(events, listener);
  }, [map, events]);
}

/** Keeps a layer on the map for as long as the component lives. Memoise the layer, or it is redrawn. */
export function useLayer(layer: Layer | null): void {
  const map = useMap();
  useLayoutEffect(() => {
    layer?.addTo(map);
    return () => void layer?.remove();
  }, [map, layer]);
}
