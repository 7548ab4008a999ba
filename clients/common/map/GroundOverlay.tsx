/** The host's own map, such as an orienteering map: a picture over the tiles and under everything else. */

import { latLngBounds, svgOverlay } from "leaflet";
import { useMemo } from "preact/hooks";
import { type PictureAccess, useStoredPicture } from "../pictures/useStoredPicture";
import type { MapOverlay } from "../wire";
import { useLayer, useMap } from "./hooks";

/** Its Leaflet pane, whose level is set in map.css. */
const PANE = "ground";

export function GroundOverlay({ access, overlay }: { access: PictureAccess; overlay?: MapOverlay }) {
  const { url } = useStoredPicture(access, overlay && `pictures/${overlay.picture}`);
  return overlay && url ? <PlacedPicture url={url} {...overlay} /> : null;
}

function PlacedPicture({ url, north, south, east, west, rotation }: MapOverlay & { url: string }) {
  const map = useMap();
  useLayer(
    useMemo(() => {
      if (!map.getPane(PANE)) map.createPane(PANE);
      // Leaflet sets the `transform` of the element that it is given, so the picture is turned inside that one.
      const frame = document.createElement("div");
      const image = frame.appendChild(Object.assign(new Image(), { src: url, alt: "" }));
      image.style.transform = `rotate(${-rotation}deg)`;
      const bounds = latLngBounds([south, west], [north, east]);
      return svgOverlay(frame as Element as SVGElement, bounds, { pane: PANE, className: "ground-overlay" });
    }, [map, url, north, south, east, west, rotation]),
  );
  return null;
}
